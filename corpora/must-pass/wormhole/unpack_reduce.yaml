llkfuzz: 1
# unpack_reduce on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces =1)
  - V-RED-1(pool_type)
  - V-L1-1(address_a)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {num_faces: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_reduce_init_, _llk_unpack_reduce_mop_config_], math: [_llk_math_reduce_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces: 3}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_reduce_init_, _llk_unpack_reduce_mop_config_], math: [_llk_math_reduce_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces: 5}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_reduce_init_, _llk_unpack_reduce_mop_config_], math: [_llk_math_reduce_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces: 8}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_reduce_init_, _llk_unpack_reduce_mop_config_], math: [_llk_math_reduce_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
