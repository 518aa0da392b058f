llkfuzz: 1
# pack on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-PACK-1(pack_mode)
  - V-PACK-3(num_tiles dst_sync is_fp32_dest_acc_en)
  - V-PACK-6(num_tiles pack_mode num_faces_r_dim num_faces_c_dim)
  - V-PACK-8(relu_type relu_threshold)
  - V-PACK-9(l1_acc)
  - V-L1-1(output_address)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
    pack:
      - {num_tiles: [2, 3, 4, 5, 8, 9, 16]}
  - breaks: V-PACK-2(pack_mode face_r_dim num_faces_r_dim num_faces_c_dim pack_dst_format)
  - breaks: V-PACK-10(l1_acc pack_dst_format)
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {face_r_dim: 0}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 1}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {face_r_dim: 3}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 1, num_faces_c_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 2, num_faces_c_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 6}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 32}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 17}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 15}, unpack: [_llk_unpack_A_init_, config_unpacker_x_end, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 8}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 8, num_faces_c_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 4}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 3}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim: 3, num_faces_c_dim: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], math: [_llk_math_eltwise_unary_datacopy_init_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
