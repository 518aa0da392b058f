llkfuzz: 1
# What leaked-state, reconfig-stall and cfg-word-overlap find in the pinned release: faults, and then warnings and notes.
pinned: true
waivers:
  - reason: The wait before a move from Dest to a source does not wait for the FPU, so it may test the bank that is
      being released.
    tracked: corpora/reproducers/sequences/move-to-source-stale-bank.yaml
    covers:
      - {arch: wormhole, verdict: LIVE-BUG, rule: BANK_NOT_OWNED, function: move_d2a_fixed_face, class: SrcA}
      - {arch: wormhole, verdict: LIVE-BUG, rule: BANK_NOT_OWNED, function: move_d2b_fixed_face, class: SrcB}
  - reason: A UInt16 broadcast into a 32-bit Dest clears the zero flag under its own moves, and leaves it cleared.
    tracked: corpora/reproducers/sequences/uint16-broadcast-zero-flag.yaml
    covers:
      - arch: wormhole
        verdict: LIVE-BUG
        rule: NO_UNIT_DRAIN
        function: _llk_math_eltwise_unary_datacopy_
        class: FPU
        ops: unpack_A
        where: {unpack_dst_format: UInt16, is_fp32_dest_acc_en: true}
      - arch: wormhole
        verdict: HARDENING-GAP
        fuzz_only: true
        rule: NO_UNIT_DRAIN
        function: _llk_math_eltwise_unary_datacopy_
        class: FPU
        ops: unpack_A
        where: {unpack_dst_format: UInt16, is_fp32_dest_acc_en: true}
      - arch: wormhole
        verdict: LEAK
        rule: OUTLIVES_OP
        function: _llk_math_eltwise_unary_datacopy_
        class: ALU_ACC_CTRL_Zero_Flag_disabled_src
        ops: unpack_A
        where: {unpack_dst_format: UInt16, is_fp32_dest_acc_en: true}
  - reason: A broadcast within Dest gives itself a SrcB bank while the unpacker may be giving the next op's.
    tracked: corpora/reproducers/sequences/dest-broadcast-takes-srcb.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-AFTER
        ops: unpack_A
        where: {unpack_to_dest: true, broadcast: [COL, ROW, SCALAR]}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-AFTER
        ops: unpack_A
        where: {unpack_to_dest: true, broadcast: [COL, ROW, SCALAR]}
        fuzz_only: true
      - arch: [wormhole, blackhole]
        verdict: UNDEFINED
        rule: T-UB-3
        function: _llk_math_eltwise_unary_datacopy_
        ops: unpack_A
        where: {unpack_to_dest: true, broadcast: [COL, ROW, SCALAR]}
  - reason: A broadcast within Dest turns SrcA's format override on, and makes its first moves before setting the
      format.
    tracked: corpora/reproducers/sequences/dest-broadcast-stale-format.yaml
    covers:
      - arch: wormhole
        verdict: LEAK
        rule: OUTLIVES_OP
        class: ALU_FORMAT_SPEC_REG_SrcA_val
        ops: unpack_A
        where: {unpack_to_dest: true, broadcast: [COL, ROW, SCALAR]}
  - reason: Of the inits for a copy, only the compute API's copy_init sets the zero flag.
    tracked: corpora/reproducers/sequences/copy-keeps-zero-flag.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: LEAK
        rule: OUTLIVES_OP
        function: _apply_src_zero_flag_
        class: ALU_ACC_CTRL_Zero_Flag_disabled_src
        ops: unpack_A
        where: {broadcast: [COL, ROW, SCALAR]}
      - arch: [wormhole, blackhole]
        verdict: LEAK
        rule: OUTLIVES_OP
        function: _apply_src_zero_flag_
        class: ALU_ACC_CTRL_Zero_Flag_disabled_src
        ops: sfpu_welfords
      - arch: wormhole
        verdict: LEAK
        rule: OUTLIVES_OP
        function: _apply_src_zero_flag_
        class: ALU_ACC_CTRL_Zero_Flag_disabled_src
        ops: fast_tilize
      - arch: blackhole
        verdict: LEAK
        rule: OUTLIVES_OP
        function: _apply_src_zero_flag_
        class: ALU_ACC_CTRL_Zero_Flag_disabled_src
        ops: tilize
  - reason: Reconfiguring SrcB to a float turns integer math off, though SrcA is still an integer.
    tracked: corpora/reproducers/sequences/srcb-reconfig-clears-int8.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: LEAK
        rule: OUTLIVES_OP
        function: _llk_math_reconfig_data_format_srcb_
        class: ALU_ACC_CTRL_INT8_math_enabled
  - reason: The five-bit codes of UInt8 and UInt32 spill from SrcA's format into SrcB's.
    tracked: corpora/reproducers/sequences/unsigned-code-spills.yaml
    covers:
      - arch: wormhole
        verdict: LEAK
        rule: OUTLIVES_OP
        class: ALU_FORMAT_SPEC_REG1_SrcB
        ops: [datacopy, unpack_A, pack, transpose_dest, sfpu, sfpu_welfords, tilize, unpack_untilize, pack_untilize, pack_rows]
        where: {unpack_dst_format: [UInt8, UInt32]}
      - arch: wormhole
        verdict: LEAK
        rule: OUTLIVES_OP
        class: ALU_FORMAT_SPEC_REG1_SrcB
        ops: [configure, eltwise_binary, reduce]
        where: {unpack_dst_format_a: [UInt8, UInt32]}
      - arch: wormhole
        verdict: LEAK
        rule: OUTLIVES_OP
        class: ALU_FORMAT_SPEC_REG1_SrcB
        ops: matmul # its second operand goes to SrcA
        where: {unpack_dst_format_b: [UInt8, UInt32]}
  - reason: The init of the SrcA row broadcast leaves the transposition of an earlier op on.
    tracked: corpora/reproducers/sequences/bcast-a-keeps-transpose.yaml
    covers:
      - arch: wormhole
        verdict: LEAK
        rule: OUTLIVES_OP
        class: THCON_SEC0_REG2_Haloize_mode
        ops: eltwise_binary_bcast_a
  - reason: An untilize of narrow rows never sets the packer's tile counter.
    tracked: corpora/reproducers/sequences/narrow-untilize-stale-tile.yaml
    covers:
      - arch: wormhole
        verdict: LEAK
        rule: UNSET_STATE
        function: _llk_pack_untilize_
        class: the row of Dest
        ops: pack_untilize
        where: {narrow_row: true}
  - reason: An untilize of part of a row leaves the packer's row counter set, and a pack of several tiles never clears it.
    tracked: corpora/reproducers/sequences/untilize-leaves-pack-row.yaml
    covers:
      - arch: wormhole
        verdict: LEAK
        rule: UNSET_STATE
        function: pack_multitile
        class: the row of Dest
        ops: pack_untilize
        fuzz_only: true
  - reason: In the second config context, a matmul's MOP mask covers only eight tiles.
    tracked: corpora/reproducers/sequences/matmul-ninth-tile-context.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: LEAK
        rule: UNSET_STATE
        function: _llk_unpack_AB_matmul_
        class: the address in L1
        ops: matmul
        where: [{ct_dim: [9, 16]}, {rt_dim: 16}]
      - arch: [wormhole, blackhole]
        verdict: LIVE-BUG
        rule: STORE_OVERTAKES
        function: _llk_unpack_configure_addresses_
        ops: matmul
        where: [{ct_dim: [9, 16]}, {rt_dim: 16}]
        fuzz_only: true
  - reason: A tilize into Dest stores its address in the first config context, even while a matmul is still using that
      one.
    tracked: corpora/reproducers/sequences/tilize-to-dest-wrong-context.yaml
    covers:
      - arch: wormhole
        verdict: LIVE-BUG
        rule: STORE_OVERTAKES
        function: unpack_tilize_to_dest_impl
        class: unpacker
        ops: matmul
        fuzz_only: true
  - reason: The unpacker's untilize does not clear the Z counter that an unpack to Dest leaves.
    tracked: corpora/reproducers/sequences/untilize-stale-counter.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: LEAK
        rule: UNSET_STATE
        function: _llk_unpack_untilize_pass_
        class: the source row
        ops: unpack_untilize
  - reason: The one-operand reduce queues its scaler's address for both contexts, and the next op's store can land
      before that.
    tracked: corpora/reproducers/sequences/scaler-address-overtaken.yaml
    covers:
      - {arch: blackhole, verdict: LIVE-BUG, rule: STORE_OVERTAKES, class: unpacker, ops: unpack_reduce}
  - reason: Configuring Quasar's packer leaves accumulation in L1 as the last kernel set it.
    tracked: corpora/reproducers/sequences/quasar-l1-acc-survives.yaml
    covers:
      - arch: quasar
        verdict: LEAK
        rule: OUTLIVES_KERNEL
        function: _llk_pack_set_l1_acc_
        class: THCON_PACKER0_REG0_L1_ACC
  - reason: A kernel that unpacks to Dest never clears it, and the next kernel's sums start from what is there.
    tracked: corpora/reproducers/sequences/quasar-dest-not-cleared.yaml
    covers:
      - {arch: quasar, verdict: WRONG-RESULT, rule: R-AFTER, ops: api.datacopy, where: {unpack_to_dest: true}}
  - reason: The strided tilize unpacks its last rows through descriptor 0, whichever it was given.
    tracked: corpora/reproducers/sequences/quasar-strided-tilize-descriptor.yaml
    covers:
      - {arch: quasar, verdict: LEAK, rule: OUTLIVES_OP, function: _configure_buf_desc_table_, ops: tilize_strided}
  - reason: The strided untilize of short faces sets a row mask that nothing clears.
    tracked: corpora/reproducers/sequences/quasar-untilize-row-mask.yaml
    covers:
      - arch: quasar
        verdict: LEAK
        rule: OUTLIVES_KERNEL
        function: _llk_pack_untilize_strided_init_
        class: THCON_PACKER0_REG3_PACK_STRIDE_NO_WRITE
      - arch: quasar
        verdict: LEAK
        rule: OUTLIVES_KERNEL
        function: _llk_pack_untilize_strided_init_
        class: THCON_PACKER0_REG3_PACK_STRIDE_ROW_MASK
      - arch: quasar
        verdict: LEAK
        rule: OUTLIVES_OP
        function: _llk_pack_untilize_strided_init_
        class: THCON_PACKER0_REG3_PACK_STRIDE_NO_WRITE
      - arch: quasar
        verdict: LEAK
        rule: OUTLIVES_OP
        function: _llk_pack_untilize_strided_init_
        class: THCON_PACKER0_REG3_PACK_STRIDE_ROW_MASK
  - reason: A tilize into Dest leaves the unpacker's face counter set, and ops that count in faces clear only the tile
      counter.
    tracked: corpora/reproducers/sequences/quasar-face-counter.yaml
    covers:
      - {arch: quasar, verdict: LEAK, rule: UNSET_STATE, class: the source row, ops: tilize_block}
  - reason: These functions leave it to their callers to drain the unit that reads what they write.
    tracked: corpora/reproducers/sequences/unguarded-writes.yaml
    covers:
      - {arch: wormhole, verdict: HARDENING-GAP, rule: NO_UNIT_DRAIN, function: _llk_math_fast_tilize_init_, class: FPU}
      - arch: wormhole
        verdict: HARDENING-GAP
        rule: NO_UNIT_DRAIN
        function: _llk_pack_fast_tilize_init_
        class: packer
      - arch: [wormhole, blackhole]
        verdict: HARDENING-GAP
        rule: NO_UNIT_DRAIN
        function: _llk_unpack_configure_stoch_rnd_
        class: FPU
      - arch: [wormhole, blackhole]
        verdict: HARDENING-GAP
        rule: NO_UNIT_DRAIN
        function: _llk_unpack_configure_stoch_rnd_
        class: packer
      - arch: [wormhole, blackhole]
        verdict: HARDENING-GAP
        rule: NO_UNIT_DRAIN
        function: configure_unpack_AB
        class: unpacker
  - reason: Moves of 32-bit data switch the FPU's formats with no stall, and no page says when a move reads them.
    tracked: corpora/reproducers/sequences/format-switched-between-moves.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: OPEN
        rule: DRAIN_REARMED
        function: _llk_math_eltwise_unary_datacopy_
        class: FPU
      - {arch: [wormhole, blackhole], verdict: OPEN, rule: DRAIN_REARMED, function: transpose_dest_32b, class: FPU}
      - arch: [wormhole, blackhole]
        verdict: OPEN
        rule: NO_UNIT_DRAIN
        function: _llk_math_eltwise_unary_datacopy_
        class: FPU
      - {arch: [wormhole, blackhole], verdict: OPEN, rule: NO_UNIT_DRAIN, function: transpose_dest_32b, class: FPU}
  - reason: The packer's strides and base are rewritten with no drain, which the audit rules ask for and the ISA may
      not.
    tracked: corpora/reproducers/sequences/packer-strides-no-drain.yaml
    covers:
      - {arch: blackhole, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_pack_untilize_init_, class: packer}
      - arch: wormhole
        verdict: OPEN
        rule: NO_UNIT_DRAIN
        function: program_packer_dest_offset_registers
        class: packer
      - {arch: blackhole, verdict: OPEN, rule: THCON_ONLY, function: set_packer_strides, class: packer}
  - reason: The UNPACR that gives the bank follows the MOP's last write of the offset with no instruction between.
    tracked: corpora/reproducers/sequences/untilize-offset-read-at-once.yaml
    covers:
      - {arch: blackhole, verdict: OPEN, rule: READ_TOO_SOON, function: _llk_unpack_untilize_pass_, class: unpacker}
  - reason: Nothing makes the first pack wait for the configure's stores, though a whole init comes in between.
    tracked: corpora/reproducers/sequences/pack-stores-not-awaited.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: OPEN, rule: STORE_OVERTAKES, function: configure_pack, class: packer}
      - {arch: [wormhole, blackhole], verdict: OPEN, rule: STORE_OVERTAKES, function: set_packer_config, class: packer}
  - reason: Quasar's unpackers and packers are reconfigured with no drain, on the strength of shadow registers that
      are not published.
    tracked: corpora/reproducers/sequences/quasar-shadow-registers.yaml
    covers:
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _configure_buf_desc_table_, class: several units}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_pack_hw_configure_, class: packer}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_pack_reconfig_data_format_, class: packer}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_pack_reduce_mask_clear_, class: packer}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_pack_reduce_mask_config_, class: packer}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_pack_relu_config_, class: packer}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_pack_set_l1_acc_, class: packer}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_pack_srcs_config_, class: packer}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_pack_untilize_init_, class: packer}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_pack_untilize_strided_init_, class: packer}
      - arch: quasar
        verdict: OPEN
        rule: NO_UNIT_DRAIN
        function: _llk_unpack_binary_broadcast_operands_init_
        class: unpacker
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_unpack_binary_operands_init_, class: unpacker}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_unpack_hw_configure_, class: unpacker}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_unpack_matmul_init_, class: unpacker}
      - arch: quasar
        verdict: OPEN
        rule: NO_UNIT_DRAIN
        function: _llk_unpack_reconfig_data_format_src_
        class: unpacker
      - arch: quasar
        verdict: OPEN
        rule: NO_UNIT_DRAIN
        function: _llk_unpack_reduce_col_tilizeA_strided_init_
        class: unpacker
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_unpack_reduce_init_, class: unpacker}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_unpack_srcs_config_, class: unpacker}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_unpack_tilize_block_init_, class: unpacker}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_unpack_tilize_init_, class: unpacker}
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_unpack_tilize_strided_init_, class: unpacker}
      - arch: quasar
        verdict: OPEN
        rule: NO_UNIT_DRAIN
        function: _llk_unpack_tilize_strided_init_small_faces_
        class: unpacker
      - arch: quasar
        verdict: OPEN
        rule: NO_UNIT_DRAIN
        function: _llk_unpack_unary_broadcast_operands_init_
        class: unpacker
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _llk_unpack_unary_operand_init_, class: unpacker}
      - arch: quasar
        verdict: OPEN
        rule: NO_UNIT_DRAIN
        function: _llk_unpack_unary_operand_to_dest_init_
        class: unpacker
      - {arch: quasar, verdict: OPEN, rule: NO_UNIT_DRAIN, function: _set_packer_dest_registers_, class: packer}
  - reason: Math and pack both write the packer's Read_32b_data, and only the mailbox barrier orders them.
    tracked: corpora/reproducers/sequences/dest-width-two-writers.yaml
    covers:
      - arch: wormhole
        verdict: LATENT
        rule: SHARED_BITS
        function: _llk_pack_fast_tilize_init_
        class: PCK_DEST_RD_CTRL_Read_32b_data
      - arch: wormhole
        verdict: LATENT
        rule: SHARED_BITS
        function: _llk_pack_fast_tilize_uninit_
        class: PCK_DEST_RD_CTRL_Read_32b_data
      - arch: [wormhole, blackhole]
        verdict: LATENT
        rule: SHARED_BITS
        function: _llk_set_fp32_dest_acc_
        class: PCK_DEST_RD_CTRL_Read_32b_data
      - arch: [wormhole, blackhole]
        verdict: LATENT
        rule: SHARED_BITS
        function: reconfig_packer_data_format
        class: PCK_DEST_RD_CTRL_Read_32b_data
      - arch: [wormhole, blackhole]
        verdict: LATENT
        rule: SHARED_BITS
        function: set_packer_config
        class: PCK_DEST_RD_CTRL_Read_32b_data
  - reason: The change of Dest's width blocks math's RISC twice, where the sequences need one STALLWAIT.
    tracked: corpora/reproducers/sequences/dest-width-two-writers.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: OVER-SYNC, rule: RISC_BLOCKED, function: _llk_set_fp32_dest_acc_}
      - {arch: [wormhole, blackhole], verdict: REDUNDANT, rule: RISC_BLOCKED, function: _llk_set_fp32_dest_acc_}
