# Dropped and narrowed STALLWAITs that change no order that a program could see. The reasons are model-labelled, and
# those that name a page rest on it.
llkfuzz: 1
equivalents:
  - reason: Only the FPU reads what is written next, and the wait for the FPU stays.
    ids:
      - wh-narrow-stall-_llk_math_reconfig_data_format_srca_-3949fe.0
      - wh-narrow-stall-_llk_math_reconfig_data_format_srca_-3949fe.1
      - wh-narrow-stall-_llk_math_fast_tilize_uninit_-2f435a.0
      - wh-narrow-stall-_apply_src_zero_flag_-51e507.0
      - qsr-narrow-stall-_reduce_row_transpose_alu_cfg_enter_-c67172.0
      - qsr-narrow-stall-_reduce_row_transpose_alu_cfg_exit_-92e669.0
  - reason: Three or more instructions lie between any op's last write of Dest and the SFPU's first load, which does
      as well (SFPLOAD.md).
    ids:
      - wh-drop-stall-_llk_math_eltwise_sfpu_start_-13e448.0
      - bh-drop-stall-_llk_math_eltwise_sfpu_start_-c20524.0
  - reason: Only the thread's own address modifier base is written next, and the FPU waits by itself for rows just
      stored (Dst.md).
    ids:
      - wh-drop-stall-_llk_math_eltwise_sfpu_done_-970027.0
  - reason: The FPU waits by itself for rows that the SFPU has just stored (Dst.md).
    ids:
      - wh-drop-stall-reduce_row_perform_transpose-7a8c9b.0
      - wh-narrow-stall-_llk_math_transpose_dest_-9ee720.0
      - bh-drop-stall-reduce_row_perform_transpose-de72c4.0
      - bh-narrow-stall-_llk_math_transpose_dest_-2fb9f8.0
      - qsr-narrow-stall-_llk_math_transpose_dest_-9f7e64.0
      - qsr-narrow-stall-_llk_math_eltwise_unary_broadcast_-28bf13.0
  - reason: Nothing in the release calls the function.
    ids:
      - wh-drop-stall-_llk_math_welfords_sfpu_start_-fb06fa.0
      - wh-drop-stall-_llk_math_welfords_sfpu_done_-ab1a90.0
      - bh-drop-stall-_llk_math_welfords_sfpu_start_-dbdc43.0
      - bh-drop-stall-_llk_math_welfords_sfpu_done_-b00590.0
  - reason: The block on the TDMA class, which stays, already holds back the scalar unit's instructions
      (STALLWAIT.md).
    ids:
      - wh-narrow-stall-_llk_init_packer_dest_offset_registers_-24152a.0
      - wh-narrow-stall-_llk_pack_fast_tilize_init_-8ba0e5.0
      - bh-narrow-stall-_llk_init_packer_dest_offset_registers_-eac485.0
  - reason: It drains an unpacker before a write to fields or counters that each UNPACR captures as it starts
      (Unpackers/FormatConversion.md).
    ids:
      - wh-drop-stall-_llk_unpack_bcastA_B_uninit_-ff798f.0
      - wh-narrow-stall-_llk_unpack_bcastA_B_uninit_-e64119.0
      - wh-drop-stall-_llk_unpack_reconfig_tile_shape_srca_-7e169e.0
      - wh-drop-stall-_llk_unpack_reconfig_tile_shape_srcb_-13bee5.0
      - wh-drop-stall-unpack_tilize_to_dest_impl-0131e1.0
      - wh-drop-stall-_llk_unpack_tilize_uninit_-39f1e4.0
      - wh-drop-stall-_llk_unpack_tilizeA_B_uninit_-c4cdcd.0
      - wh-drop-stall-_llk_unpack_fast_tilize_uninit_-ef513b.0
      - wh-narrow-stall-unpack_tilize_to_dest_impl-db2e49.0
      - wh-narrow-stall-_llk_unpack_tilize_uninit_-ee7976.0
      - wh-narrow-stall-_llk_unpack_tilizeA_B_uninit_-71cc7c.0
      - wh-narrow-stall-_llk_unpack_fast_tilize_uninit_-acfb5f.0
      - wh-drop-stall-_llk_unpack_untilize_init_-65e4ce.0
      - wh-drop-stall-_llk_unpack_untilize_uninit_-b6bd0d.0
      - wh-narrow-stall-_llk_unpack_untilize_init_-27caf5.0
      - wh-narrow-stall-_llk_unpack_untilize_uninit_-1ffe42.0
      - bh-drop-stall-_llk_unpack_reconfig_tile_shape_srca_-7f7ce6.0
      - bh-drop-stall-_llk_unpack_reconfig_tile_shape_srcb_-a2eb8c.0
      - bh-drop-stall-_llk_unpack_tilize_uninit_-cbbaf0.0
      - bh-drop-stall-_llk_unpack_tilizeA_B_uninit_-9986de.0
      - bh-narrow-stall-_llk_unpack_tilize_uninit_-1b3caa.0
      - bh-narrow-stall-_llk_unpack_tilizeA_B_uninit_-510dfe.0
      - bh-drop-stall-_llk_unpack_untilize_init_-a907fa.0
      - bh-drop-stall-_llk_unpack_untilize_uninit_-8d6238.0
      - bh-narrow-stall-_llk_unpack_untilize_init_-000496.0
      - bh-narrow-stall-_llk_unpack_untilize_uninit_-9a4bcc.0
  - reason: The post just before has drained both units, and only the thread's own Dest offset is written next.
    ids:
      - wh-drop-stall-dest_section_flip-39ae76.0
      - wh-narrow-stall-dest_section_flip-0a8d48.0
      - wh-narrow-stall-dest_section_flip-8c67de.0
      - bh-drop-stall-dest_section_flip-bc4eff.0
      - bh-narrow-stall-dest_section_flip-4bd865.0
      - bh-narrow-stall-dest_section_flip-4c138a.0
      - qsr-drop-stall-_llk_math_dest_section_done_-bdf497.0
      - qsr-narrow-stall-_llk_math_dest_section_done_-d0b33f.0
      - qsr-narrow-stall-_llk_math_dest_section_done_-516edf.0
  - reason: The tensix_sync on the next line drains every unit.
    ids:
      - wh-drop-stall-configure_pack-42b489.0
      - bh-drop-stall-configure_pack-f44320.0
  - reason: It waits only for the scalar unit, whose instructions already hold their thread until they are done
      (ScalarUnit.md).
    ids:
      - bh-drop-stall-_llk_init_packer_dest_offset_registers_-e02078.0
      - bh-drop-stall-_llk_pack_untilize_init_-2e27df.0
      - bh-drop-stall-_llk_unpack_tilize_init_-d775f4.0
      - bh-drop-stall-_llk_unpack_tilize_init_-d775f4.1
      - bh-drop-stall-_llk_unpack_tilize_uninit_-025611.0
      - bh-drop-stall-_llk_unpack_tilizeA_B_init_-a0face.0
      - bh-drop-stall-_llk_unpack_tilizeA_B_uninit_-37176f.0
      - bh-drop-stall-_llk_unpack_untilize_uninit_-35d46b.0
      - bh-drop-stall-_llk_unpack_untilize_pass_-026ce9.0
      - bh-drop-stall-set_packer_strides-141d29.0
      - bh-drop-stall-program_packer_destination-249d54.0
      - bh-narrow-stall-reconfig_packer_data_format-8bde75.0
      - bh-narrow-stall-program_packer_dest_offset_registers-69c5bf.0
  - reason: Both UNPACR_NOPs run in their unpacker's order, and wait for their own bank (UNPACR_NOP.md).
    ids:
      - bh-drop-stall-_llk_unpack_set_srcb_dummy_valid_-dc8bc3.0
      - bh-narrow-stall-_llk_unpack_set_srcb_dummy_valid_-6d1de7.0
  - reason: The pool just before has waited for SrcB and has not released it.
    ids:
      - qsr-drop-stall-_reduce_row_transpose_fpu_-854e04.0
      - qsr-narrow-stall-_reduce_row_transpose_fpu_-59054d.0
      - qsr-narrow-stall-_reduce_row_transpose_fpu_-099ebe.0
  - reason: A wait covers only its own thread's work (STALLWAIT.md), and this thread gives the SFPU none.
    ids:
      - qsr-narrow-stall-_llk_pack_dest_dvalid_section_done_-a426d0.0
      - qsr-narrow-stall-_llk_unpack_dest_dvalid_section_done_-f05ba5.0
  - reason: Each caller in the release has just drained the same units, to post or get a semaphore.
    ids:
      - qsr-drop-stall-_llk_stall_cfg_on_-26a5f3.0
  - reason: Its one caller has just changed the ALU's formats behind the same stall, with no work since.
    ids:
      - qsr-drop-stall-_reduce_row_transpose_alu_cfg_enter_-ac2c20.0
      - qsr-narrow-stall-_reduce_row_transpose_alu_cfg_enter_-fc2922.0
