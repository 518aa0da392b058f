# Widened writes and dropped restores that change nothing that a unit reads. The reasons are model-labelled.
llkfuzz: 1
equivalents:
  - reason: It writes the second bank of config, in which no other field of that word is ever set.
    ids:
      - wh-widen-write-_llk_math_fast_tilize_init_-c9fc56.0
      - wh-widen-write-_llk_math_fast_tilize_uninit_-074d40.0
  - reason: The packer's other counters are zero after a configure, and no function of the core library sets them.
    ids:
      - wh-widen-write-_llk_pack_reduce_mask_config_-f2c19b.0
      - wh-widen-write-_llk_pack_reduce_mask_config_-36671e.0
      - wh-widen-write-_llk_pack_reduce_mask_config_-f527f2.0
      - wh-widen-write-_llk_pack_reduce_mask_config_-c5d195.0
      - wh-widen-write-_llk_pack_reduce_mask_clear_-9b006b.0
      - wh-widen-write-_llk_pack_reduce_mask_clear_-25d5d2.0
      - wh-widen-write-_llk_pack_reduce_mask_clear_-288a79.0
      - wh-widen-write-_llk_pack_reduce_mask_clear_-300c57.0
      - wh-widen-write-_llk_pack_rows_init_-876502.0
      - wh-widen-write-_llk_pack_rows_init_-5f8644.0
      - wh-widen-write-_llk_pack_rows_init_-c858e1.0
      - wh-widen-write-_llk_pack_rows_init_-07b183.0
      - bh-widen-write-_llk_pack_reduce_mask_config_-80dce4.0
      - bh-widen-write-_llk_pack_reduce_mask_clear_-0f7ca7.0
      - bh-widen-write-_llk_pack_rows_init_-d23327.0
  - reason: The other stride in the word is zero after a configure, and no function of the core library sets it.
    ids:
      - wh-widen-write-_llk_unpack_bcastA_B_init_-7684c7.0
      - wh-widen-write-_llk_unpack_bcastA_B_uninit_-84b546.0
      - wh-widen-write-_llk_unpack_reconfig_data_format_srca_impl_-65399a.0
      - wh-widen-write-_llk_unpack_reconfig_data_format_srcb_impl_-ea1a71.0
      - wh-widen-write-_llk_unpack_fast_tilize_init_-29ecac.0
      - wh-widen-write-_llk_unpack_fast_tilize_init_-a1b80d.0
      - bh-widen-write-_llk_unpack_reconfig_data_format_srca_impl_-c5e604.0
      - bh-widen-write-_llk_unpack_reconfig_data_format_srcb_impl_-ccb7d3.0
      - bh-widen-write-_llk_unpack_tilize_init_-7157a0.0
      - bh-widen-write-_llk_unpack_tilizeA_B_init_-a8ea82.0
  - reason: Row_start_section_size, the only other field, is always zero, since the library never compresses.
    ids:
      - bh-widen-write-reconfig_packer_data_format-458941.0
  - reason: The word has no other field.
    ids:
      - qsr-widen-write-_llk_pack_relu_config_-119f95.0
      - qsr-widen-write-_llk_pack_relu_config_-8deb24.0
      - qsr-widen-write-_llk_pack_reduce_mask_config_-2de667.0
      - qsr-widen-write-_llk_pack_reduce_mask_config_-f263e4.0
      - qsr-widen-write-_llk_pack_reduce_mask_config_-dd9cfd.0
      - qsr-widen-write-_llk_pack_reduce_mask_config_-2fe2ff.0
      - qsr-widen-write-_llk_pack_reduce_mask_config_-2de667.1
      - qsr-widen-write-_llk_pack_reduce_mask_config_-f263e4.1
      - qsr-widen-write-_llk_pack_reduce_mask_config_-dd9cfd.1
      - qsr-widen-write-_llk_pack_reduce_mask_config_-2fe2ff.1
      - qsr-widen-write-_llk_pack_reduce_mask_config_-2de667.2
      - qsr-widen-write-_llk_pack_reduce_mask_config_-f263e4.2
      - qsr-widen-write-_llk_pack_reduce_mask_config_-dd9cfd.2
      - qsr-widen-write-_llk_pack_reduce_mask_config_-2fe2ff.2
      - qsr-widen-write-_llk_pack_reduce_mask_clear_-553ed0.0
      - qsr-widen-write-_llk_pack_reduce_mask_clear_-896d09.0
      - qsr-widen-write-_llk_pack_reduce_mask_clear_-6cdefd.0
      - qsr-widen-write-_llk_pack_reduce_mask_clear_-a1ea93.0
      - qsr-widen-write-_llk_pack_untilize_set_dst_offset_-1479f6.0
      - qsr-widen-write-_set_packer_dest_registers_-17845d.0
  - reason: No function of the library sets the word's other fields.
    ids:
      - qsr-widen-write-_llk_pack_relu_config_-bd4b8f.0
      - qsr-widen-write-_llk_unpack_reduce_col_tilizeA_strided_init_-f33414.0
      - qsr-widen-write-_llk_unpack_tilize_strided_init_-c1ca53.0
      - qsr-widen-write-_llk_unpack_tilize_strided_init_-a17190.0
      - qsr-widen-write-_llk_unpack_tilize_strided_init_small_faces_-027384.0
      - qsr-widen-write-_llk_unpack_tilize_strided_init_small_faces_-44acef.0
  - reason: It is a full configure, and the inits that follow set what they need of the word's other fields.
    ids:
      - qsr-widen-write-_llk_pack_hw_configure_-ad199e.0
      - qsr-widen-write-_llk_unpack_hw_configure_-2e7eaf.0
      - qsr-widen-write-_llk_unpack_hw_configure_-de87a9.0
  - reason: The op does not read the word's other fields, and each init of an op that does sets them.
    ids:
      - qsr-widen-write-_llk_unpack_reduce_col_tilizeA_strided_init_-a7855e.0
      - qsr-widen-write-_llk_unpack_reduce_col_tilizeA_strided_init_-a7855e.1
      - qsr-widen-write-_llk_unpack_tilize_strided_init_-4f6f3d.0
      - qsr-widen-write-_llk_unpack_tilize_strided_init_-fe97f4.0
      - qsr-widen-write-_llk_unpack_tilize_strided_init_small_faces_-37e46e.0
      - qsr-widen-write-_llk_unpack_tilize_strided_init_small_faces_-edb1ba.0
  - reason: Once every row uses the first edge mask and the first row mapping, nothing reads the second, and the
      only function that selects it also sets it.
    ids:
      - wh-drop-restore-_llk_pack_reduce_mask_clear_-92f365.0
      - wh-drop-restore-_llk_pack_reduce_mask_clear_-9f8b0d.0
      - bh-drop-restore-_llk_pack_reduce_mask_clear_-675658.0
      - bh-drop-restore-_llk_pack_reduce_mask_clear_-82bb50.0
  - reason: It writes what the configure wrote, since this chip's init changes nothing in the word but the transpose,
      which it turns off.
    ids:
      - bh-drop-restore-_llk_unpack_tilizeA_B_uninit_-0abec6.0
  - reason: It wipes the other edge mask, which no row selects until the function that selects it has set it again.
    ids:
      - qsr-widen-write-_llk_pack_reduce_mask_clear_-991e82.0
      - qsr-widen-write-_llk_pack_reduce_mask_config_-4793c4.0
  - reason: Nothing in the library sets the first row mapping to anything but the zero that this writes.
    ids:
      - bh-drop-restore-_llk_pack_reduce_mask_clear_-69d539.0
  - reason: The next line writes the same word with the same value.
    ids:
      - wh-drop-restore-_llk_math_matmul_uninit_-19753d.0
