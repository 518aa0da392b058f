llkfuzz: 1
# reconfigure on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_a =1)
  - V-FMT-1(unpack_src_format_a unpack_dst_format_a)
  - V-FMT-5(unpack_dst_format_a is_fp32_dest_acc_en)
  - V-TILE-1(num_faces_b =1)
  - V-FMT-1(unpack_src_format_b unpack_dst_format_b)
  - V-FMT-5(unpack_dst_format_b is_fp32_dest_acc_en)
  - V-FMT-7(pack_src_format pack_dst_format)
  - V-FMT-9(pack_src_format is_fp32_dest_acc_en)
  - V-CFG-12(reduce_mask)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-FMT-2(unpack_src_format_a unpack_dst_format_a)
    unpack:
      - {unpack_src_format_a: [Int32, UInt32, Int8]}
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
      - {unpack_src_format_b: [Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format_b unpack_dst_format_b is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-FMT-6(unpack_dst_format_b is_fp32_dest_acc_en)
    unpack:
      - {unpack_src_format_b: Int32}
    math:
      - {unpack_src_format_b: Int32}
  - breaks: V-FMT-8(pack_src_format pack_dst_format)
    pack:
      - {pack_src_format: [Int32, UInt32]}
  - breaks: V-FMT-10(pack_src_format is_fp32_dest_acc_en)
refusals: # each of these functions refuses the case
  - {with: {num_faces_a: 0}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_reconfig_tile_shape_srca_, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_], pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 0}, unpack: [_llk_unpack_reconfig_data_format_srcb_impl_, _llk_unpack_reconfig_tile_shape_srcb_]}
  - {with: {is_fp32_dest_acc_en: true, skip_int8: true, shape_update: kept, both_at_once: true, unpack_src_format_a: Bfp2_b, unpack_dst_format_a: Bfp2_b, unpack_src_format_b: Float16, unpack_dst_format_b: Float16, pack_dst_format: Bfp2, num_faces_a: 0, configured_num_faces: 1}, pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Float16, unpack_dst_format_a: Float32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Bfp8, unpack_dst_format_a: Float32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {unpack_src_format_a: Float32, unpack_dst_format_a: Bfp8, pack_src_format: Float16}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {num_faces_a: 3}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_reconfig_tile_shape_srca_, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_], pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 3}, unpack: [_llk_unpack_reconfig_data_format_srcb_impl_, _llk_unpack_reconfig_tile_shape_srcb_]}
  - {with: {is_fp32_dest_acc_en: true, skip_int8: true, both_at_once: true, reduce_mask: cleared, unpack_src_format_a: Float32, unpack_src_format_b: Float16, unpack_dst_format_b: Float16, pack_dst_format: Bfp8_b, face_r_dim_a: 1, num_faces_a: 3, face_r_dim_b: 2, num_faces_b: 2, configured_src_format: Float16, configured_dst_format: Float16, configured_face_r_dim: 8, configured_num_faces: 1, dst_index: 3}, pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_a: 5}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_reconfig_tile_shape_srca_, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_], pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 5}, unpack: [_llk_unpack_reconfig_data_format_srcb_impl_, _llk_unpack_reconfig_tile_shape_srcb_]}
  - {with: {unpack_to_dest: true, both_at_once: true, pack_src_format: Tf32, pack_dst_format: Bfp8, face_r_dim_a: 2, num_faces_a: 5, configured_face_r_dim: 4, dst_index: 4, address_a: l1_start, output_address: l1_start}, pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: UInt32, unpack_dst_format_a: Int32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Int32, unpack_dst_format_a: UInt32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: UInt8, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: UInt8, unpack_dst_format_a: UInt32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: UInt32, unpack_dst_format_a: UInt8, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {unpack_src_format_a: UInt8, unpack_dst_format_a: Bfp2_b}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_A_init_]}
  - {with: {num_faces_a: 8}, unpack: [_llk_unpack_reconfig_data_format_srca_impl_, _llk_unpack_reconfig_tile_shape_srca_, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_], pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 8}, unpack: [_llk_unpack_reconfig_data_format_srcb_impl_, _llk_unpack_reconfig_tile_shape_srcb_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, unpack_to_dest: true, shape_update: kept, both_at_once: true, reduce_mask: cleared, unpack_src_format_a: Bfp8_b, unpack_dst_format_a: Bfp8_b, pack_dst_format: Bfp8_b, num_faces_a: 8, configured_src_format: Bfp2_b, configured_dst_format: Bfp2_b, configured_num_faces: 2}, pack: [_llk_pack_reconfig_data_format_, reconfig_packer_data_format, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
