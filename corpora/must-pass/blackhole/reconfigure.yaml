llkfuzz: 1
# reconfigure on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_a =1)
  - V-FMT-1(unpack_src_format_a unpack_dst_format_a)
  - V-FMT-5(unpack_dst_format_a is_fp32_dest_acc_en)
  - V-TILE-1(num_faces_b =1)
  - V-FMT-1(unpack_src_format_b unpack_dst_format_b)
  - V-FMT-5(unpack_dst_format_b is_fp32_dest_acc_en)
  - V-FMT-7(pack_src_format pack_dst_format)
  - V-FMT-12(pack_src_format pack_dst_format)
  - V-CFG-12(reduce_mask)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-FMT-2(unpack_src_format_a unpack_dst_format_a)
    unpack:
      - {unpack_src_format_a: [Lf8, Fp8_e4m3, Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format_a unpack_dst_format_a is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-FMT-6(unpack_dst_format_a is_fp32_dest_acc_en)
    unpack:
      - {unpack_src_format_a: Int32}
    math:
      - {unpack_src_format_a: Int32}
  - breaks: V-FMT-2(unpack_src_format_b unpack_dst_format_b)
    unpack:
      - {unpack_src_format_b: [Lf8, Fp8_e4m3, Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format_b unpack_dst_format_b is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-FMT-6(unpack_dst_format_b is_fp32_dest_acc_en)
    unpack:
      - {unpack_src_format_b: Int32}
    math:
      - {unpack_src_format_b: Int32}
  - breaks: V-FMT-8(pack_src_format pack_dst_format)
  - breaks: V-FMT-10(pack_src_format is_fp32_dest_acc_en)
refusals: # each of these functions refuses the case
  - {with: {num_faces_a: 0}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_reconfig_tile_shape_srca_, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 0}, unpack: [_llk_unpack_reconfig_data_format_srcb_impl_, _llk_unpack_reconfig_tile_shape_srcb_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Float16, unpack_dst_format_a: Float32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Bfp8, unpack_dst_format_a: Float32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {unpack_src_format_a: Float32, unpack_dst_format_a: Bfp8, pack_src_format: Float16}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {num_faces_a: 3}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_reconfig_tile_shape_srca_, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 3}, unpack: [_llk_unpack_reconfig_data_format_srcb_impl_, _llk_unpack_reconfig_tile_shape_srcb_]}
  - {with: {num_faces_a: 5}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_reconfig_tile_shape_srca_, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 5}, unpack: [_llk_unpack_reconfig_data_format_srcb_impl_, _llk_unpack_reconfig_tile_shape_srcb_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, unpack_to_dest: true, skip_int8: true, shape_update: separately, unpack_src_format_a: UInt32, unpack_dst_format_a: UInt32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim_a: 8, num_faces_a: 5, face_r_dim_b: 8, num_faces_b: 2, configured_src_format: Int32, configured_dst_format: Int32, configured_face_r_dim: 1, configured_num_faces: 1}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {is_fp32_dest_acc_en: true, unpack_to_dest: true, reduce_mask: cleared, unpack_src_format_a: Int32, unpack_dst_format_a: Int32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim_a: 4, num_faces_a: 8, face_r_dim_b: 1, num_faces_b: 2, configured_src_format: Bfp4, configured_dst_format: Bfp4, configured_face_r_dim: 1, configured_num_faces: 1}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: UInt32, unpack_dst_format_a: Int32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Int32, unpack_dst_format_a: UInt32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {unpack_src_format_a: Fp8_e4m3, unpack_dst_format_a: Lf8, pack_src_format: Float16}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {unpack_src_format_a: UInt8, unpack_dst_format_a: Fp8_e4m3, pack_src_format: Float16}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Fp8_e4m3, unpack_dst_format_a: UInt8, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: UInt8, unpack_dst_format_a: UInt32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: UInt8, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {unpack_src_format_a: Lf8, unpack_dst_format_a: Fp8_e4m3, pack_src_format: Float16}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {num_faces_a: 8}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_reconfig_tile_shape_srca_, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 8}, unpack: [_llk_unpack_reconfig_data_format_srcb_impl_, _llk_unpack_reconfig_tile_shape_srcb_]}
