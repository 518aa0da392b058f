llkfuzz: 1
# pack on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-PACK-3(num_tiles dst_sync is_fp32_dest_acc_en)
  - V-PACK-6(num_tiles pack_mode num_faces_r_dim num_faces_c_dim)
  - V-PACK-7(num_tiles pack_dst_format)
  - V-PACK-8(relu_type relu_threshold)
  - V-PACK-9(l1_acc)
  - V-L1-1(output_address)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
    pack:
      - {pack_mode: Tilize, face_r_dim: 1}
  - breaks: V-PACK-2(pack_mode face_r_dim num_faces_r_dim num_faces_c_dim pack_dst_format)
    pack:
      - {pack_mode: Tilize, face_r_dim: 1}
  - breaks: V-PACK-4(num_tiles dst_sync is_fp32_dest_acc_en)
    pack:
      - {is_fp32_dest_acc_en: false, pack_src_format: [Float16_b, Float16]}
      - {pack_src_format: Float32}
  - breaks: V-PACK-10(l1_acc pack_dst_format)
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {face_r_dim: 0}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 1}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {face_r_dim: 3}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 1, num_faces_c_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 2, num_faces_c_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, pack_mode: Untilize, unpack_src_format: UInt32, unpack_dst_format: UInt32, pack_src_format: Int32, pack_dst_format: Int32, num_faces_r_dim: 3, relu_threshold: 32768, relu_at_configure: true}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, unpack_src_format: UInt32, unpack_dst_format: UInt32, pack_src_format: Int32, pack_dst_format: Int32, num_faces_c_dim: 3, relu_type: ZERO_RELU, relu_threshold: 31743, relu_at_configure: true}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {face_r_dim: 6}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, pack_mode: Tilize, unpack_src_format: UInt32, unpack_dst_format: UInt32, pack_src_format: Int32, pack_dst_format: Int32, num_faces_c_dim: 4, output_address: l1_end-131072}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {face_r_dim: 32}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 17}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 15}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 8}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 8, num_faces_c_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 4}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, unpack_src_format: UInt32, unpack_dst_format: UInt32, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 8, num_faces_r_dim: 4, num_faces_c_dim: 4, zero_output: true, relu_type: ZERO_RELU}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 3}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim: 3, num_faces_c_dim: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, unpack_src_format: UInt32, unpack_dst_format: UInt32, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 8, num_faces_r_dim: 4, num_faces_c_dim: 3, zero_output: true, relu_threshold: 49024, relu_at_configure: true}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {is_fp32_dest_acc_en: true, pack_mode: Tilize, unpack_src_format: UInt32, unpack_dst_format: UInt32, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 2, num_faces_r_dim: 4, relu_type: MAX_THRESHOLD_RELU}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
