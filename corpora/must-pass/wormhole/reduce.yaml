llkfuzz: 1
# reduce on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-RED-1(pool_type)
  - V-ZERO-1(preserve_zero_flag)
  - V-L1-1(address_a)
  - V-L1-1(address_b)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
    math:
      - {}
  - breaks: V-RED-3(is_int_fpu_en unpack_dst_format_a)
  - breaks: V-RED-4(mask_pack_mode)
    pack:
      - {mask_pack_mode: Tilize}
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {face_r_dim: 0}, unpack: [_llk_unpack_AB_reduce_init_, config_unpacker_x_end, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 1}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {face_r_dim: 3}, unpack: [_llk_unpack_AB_reduce_init_, config_unpacker_x_end, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {face_r_dim: 1, num_faces_c_dim: 1}, unpack: [_llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {face_r_dim: 1}, unpack: [_llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {face_r_dim: 2, num_faces_c_dim: 1}, unpack: [_llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 1}, unpack: [_llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 4}, unpack: [_llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {face_r_dim: 6}, unpack: [_llk_unpack_AB_reduce_init_, config_unpacker_x_end, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {face_r_dim: 32}, unpack: [_llk_unpack_AB_reduce_init_, config_unpacker_x_end, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {face_r_dim: 17}, unpack: [_llk_unpack_AB_reduce_init_, config_unpacker_x_end, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {face_r_dim: 15}, unpack: [_llk_unpack_AB_reduce_init_, config_unpacker_x_end, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {face_r_dim: 8}, unpack: [_llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {face_r_dim: 8, num_faces_c_dim: 1}, unpack: [_llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {face_r_dim: 4}, unpack: [_llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 3}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces_r_dim: 3, num_faces_c_dim: 4}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_AB_reduce_init_, _llk_unpack_AB_reduce_mop_config_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
