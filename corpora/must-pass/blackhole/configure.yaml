llkfuzz: 1
# configure on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_a =1)
  - V-TILE-1(num_faces_b =1)
  - V-FMT-1(unpack_src_format_a unpack_dst_format_a)
  - V-FMT-1(unpack_src_format_b unpack_dst_format_b)
  - V-L1-2(address_a unpack_src_format_a face_r_dim_a num_faces_a =1)
  - V-L1-2(output_address pack_dst_format face_r_dim_a num_faces_a =1)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-5(face_r_dim_a num_faces_a)
    unpack:
      - {}
  - breaks: V-TILE-5(face_r_dim_b num_faces_b)
  - breaks: V-FMT-2(unpack_src_format_a unpack_dst_format_a)
    unpack:
      - {unpack_src_format_a: [Lf8, Fp8_e4m3, Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format_a unpack_dst_format_a is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-FMT-2(unpack_src_format_b unpack_dst_format_b)
    unpack:
      - {unpack_src_format_b: [Lf8, Fp8_e4m3, Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format_b unpack_dst_format_b is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-CFG-8(unpack_dst_format_a unpack_dst_format_b is_fp32_dest_acc_en)
refusals: # each of these functions refuses the case
  - {with: {num_faces_a: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Float16, unpack_dst_format_a: Float32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Bfp8, unpack_dst_format_a: Float32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {unpack_src_format_a: Float32, unpack_dst_format_a: Bfp8, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {num_faces_a: 3}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 3}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB]}
  - {with: {face_r_dim_a: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {num_faces_a: 5}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 5}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB]}
  - {with: {face_r_dim_a: 2}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim_a: 4}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, unpack_to_dest: true, unpack_src_format_a: Int32, unpack_dst_format_a: Int32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim_a: 8, num_faces_a: 8, face_r_dim_b: 2, num_faces_b: 2, dst_index: 1, output_address: l1_end-2048}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: UInt32, unpack_dst_format_a: Int32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Int32, unpack_dst_format_a: UInt32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {unpack_src_format_a: Fp8_e4m3, unpack_dst_format_a: Lf8, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {unpack_src_format_a: UInt8, unpack_dst_format_a: Fp8_e4m3, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Fp8_e4m3, unpack_dst_format_a: UInt8, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: UInt8, unpack_dst_format_a: UInt32, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: UInt8, unpack_src_format_b: Int32, unpack_dst_format_b: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {unpack_src_format_a: Lf8, unpack_dst_format_a: Fp8_e4m3, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {face_r_dim_a: 8}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {num_faces_a: 8}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_b: 8}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB]}
