llkfuzz: 1
# matmul on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-3(num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-2(face_r_dim_a)
  - V-TILE-1(unpB_num_faces =1)
  - V-MM-8(unpB_num_faces num_faces_r_dim_a num_faces_c_dim_a)
  - V-MM-9(unpB_partial_face face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-1(num_faces_r_dim_b num_faces_c_dim_b)
  - V-TILE-3(num_faces_r_dim_b num_faces_c_dim_b)
  - V-TILE-2(face_r_dim_b)
  - V-TILE-1(unpA_num_faces =1)
  - V-MM-8(unpA_num_faces num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-9(unpA_partial_face face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-1(transpose num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-2(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-3(transpose face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-5(throttle_level)
  - V-MM-6(throttle_level math_fidelity num_faces_r_dim_a num_faces_c_dim_a num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-11(ct_dim rt_dim)
  - V-ZERO-1(preserve_zero_flag)
  - V-L1-1(address_a)
  - V-L1-1(address_b)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a)
    math:
      - {math_fidelity: [HiFi2, HiFi3, HiFi4], throttle_level: [4, 5]}
  - breaks: V-MM-4(transpose num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - breaks: V-MM-10(partial_face face_r_dim_a)
    math:
      - {math_fidelity: [HiFi2, HiFi3, HiFi4], throttle_level: [4, 5]}
  - breaks: V-MM-12(kernel_broadcast_a kernel_broadcast_b)
    unpack:
      - {}
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim_a: 0, num_faces_c_dim_a: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim_b: 0, num_faces_c_dim_b: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim_a: 1, num_faces_c_dim_a: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB]}
  - {with: {num_faces_r_dim_b: 0, num_faces_c_dim_b: 1}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB]}
  - {with: {num_faces_r_dim_b: 1, num_faces_c_dim_b: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim_a: 0, num_faces_c_dim_a: 1, num_faces_r_dim_b: 1, unpA_num_faces: 2}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim_a: 0}, pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_c_dim_b: 0}, pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {unpack_src_format_b: Bfp8_b, unpack_dst_format_b: Bfp8_b, num_faces_c_dim_a: 0, face_r_dim_b: 2, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, unpB_num_faces: 1, unpA_num_faces: 1, unpB_partial_face: true, kt_dim: 2, dst_index: 4, address_b: l1_start}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_matmul_init_]}
  - {with: {throttle_level: 1, pack_dst_format: Float32, face_r_dim_a: 1, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, num_faces_r_dim_b: 3, num_faces_c_dim_b: 0, unpB_num_faces: 1, unpA_num_faces: 1, unpA_partial_face: true, partial_face: true, kt_dim: 2, dst_index: 7, address_b: l1_start}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_matmul_init_]}
  - {with: {math_fidelity: HiFi2, pack_dst_format: Float16, transpose: 1, face_r_dim_a: 4, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, num_faces_r_dim_b: 1, num_faces_c_dim_b: 3, unpB_num_faces: 1, unpA_num_faces: 1, unpA_partial_face: true, partial_face: true, rt_dim: 5, address_b: l1_start}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_matmul_init_]}
  - {with: {dst_sync: SyncFull, math_fidelity: HiFi4, kernel_broadcast_a: 1, unpack_src_format_a: Bfp8, unpack_dst_format_a: Bfp8, unpack_src_format_b: Float16, unpack_dst_format_b: Float16, pack_src_format: Float16, pack_dst_format: Float32, transpose: 1, face_r_dim_a: 4, num_faces_r_dim_a: 3, num_faces_c_dim_a: 1, face_r_dim_b: 8, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, unpB_num_faces: 1, unpA_num_faces: 1, partial_face: true, ct_dim: 8, kt_dim: 2, dst_index: 3, address_a: l1_start}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_matmul_init_]}
  - {with: {num_faces_r_dim_b: 1, num_faces_c_dim_b: 4}, pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim_a: 4, num_faces_c_dim_a: 1, num_faces_r_dim_b: 1, unpA_num_faces: 2}, pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {math_fidelity: HiFi2, kernel_broadcast_a: 1, unpack_src_format_a: Bfp2, unpack_dst_format_a: Bfp2, unpack_src_format_b: Bfp8, unpack_dst_format_b: Bfp8, pack_src_format: Float16, num_faces_c_dim_a: 3, face_r_dim_b: 2, num_faces_r_dim_b: 1, num_faces_c_dim_b: 1, unpB_num_faces: 1, unpA_num_faces: 1, ct_dim: 3, rt_dim: 2, preserve_zero_flag: before_init, address_b: l1_end-131072}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_matmul_init_]}
  - {with: {math_fidelity: HiFi3, throttle_level: 3, pack_dst_format: Float32, face_r_dim_a: 8, num_faces_r_dim_a: 1, num_faces_c_dim_a: 1, face_r_dim_b: 1, num_faces_r_dim_b: 4, num_faces_c_dim_b: 4, unpB_num_faces: 1, unpA_num_faces: 1, unpA_partial_face: true, partial_face: true, rt_dim: 4, kt_dim: 2, dst_index: 4, address_a: l1_start}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_matmul_init_]}
  - {with: {num_faces_r_dim_a: 4, num_faces_c_dim_a: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim_b: 4, num_faces_c_dim_b: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim_a: 4, num_faces_c_dim_a: 3}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim_a: 3, num_faces_c_dim_a: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim_b: 4, num_faces_c_dim_b: 3}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim_b: 3, num_faces_c_dim_b: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, _llk_pack_init_, _llk_pack_mop_config_]}
