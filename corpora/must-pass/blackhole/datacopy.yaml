llkfuzz: 1
# datacopy on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-FMT-1(unpack_src_format unpack_dst_format)
  - V-FMT-5(unpack_dst_format is_fp32_dest_acc_en)
  - V-FMT-3(unpack_src_format unpack_dst_format unpack_to_dest)
  - V-FMT-7(pack_src_format pack_dst_format)
  - V-FMT-12(pack_src_format pack_dst_format)
  - V-L1-1(address)
  - V-L1-1(output_address)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
  - breaks: V-FMT-2(unpack_src_format unpack_dst_format)
    unpack:
      - {unpack_src_format: [Lf8, Fp8_e4m3, Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format unpack_dst_format is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-FMT-6(unpack_dst_format is_fp32_dest_acc_en)
  - breaks: V-FMT-8(pack_src_format pack_dst_format)
  - breaks: V-FMT-10(pack_src_format is_fp32_dest_acc_en)
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {face_r_dim: 0}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 1}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: Float16, unpack_dst_format: Float32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: Bfp8, unpack_dst_format: Float32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Bfp8, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {face_r_dim: 3}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 1, num_faces_c_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 2, num_faces_c_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 4}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_to_dest: true, unpack_src_format: UInt32, unpack_dst_format: UInt32, pack_src_format: UInt8, pack_dst_format: UInt8, num_faces_r_dim: 3, address: l1_start}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {face_r_dim: 6}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_to_dest: true, unpack_src_format: Int32, unpack_dst_format: Int32, pack_src_format: Int32, pack_dst_format: Int32, num_faces_r_dim: 3, num_faces_c_dim: 3, is_int_fpu_en: true}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {is_fp32_dest_acc_en: true, unpack_to_dest: true, unpack_src_format: Int32, unpack_dst_format: Int32, pack_src_format: Int32, pack_dst_format: Int32, num_faces_r_dim: 3, num_faces_c_dim: 4, output_address: l1_start}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: UInt32, unpack_dst_format: Int32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: Int32, unpack_dst_format: UInt32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {unpack_src_format: Fp8_e4m3, unpack_dst_format: Lf8, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {unpack_src_format: UInt8, unpack_dst_format: Fp8_e4m3, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: Fp8_e4m3, unpack_dst_format: UInt8, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: UInt8, unpack_dst_format: UInt32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: Int8, unpack_dst_format: UInt8, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {unpack_src_format: Lf8, unpack_dst_format: Fp8_e4m3, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_A_init_]}
  - {with: {face_r_dim: 32}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 17}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 15}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 8}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 8, num_faces_c_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 4}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_to_dest: true, unpack_src_format: Int32, unpack_dst_format: Int32, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 2, num_faces_r_dim: 4, num_faces_c_dim: 4, output_address: l1_end-131072}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 3}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim: 3, num_faces_c_dim: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
