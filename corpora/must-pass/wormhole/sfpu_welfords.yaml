llkfuzz: 1
# sfpu_welfords on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces =1)
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en =1 =1)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {num_faces: 0}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces: 3}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces: 5}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces: 8}, unpack: [_llk_unpack_hw_configure_, configure_unpack_AB, _llk_unpack_A_init_, _llk_unpack_A_mop_config_], pack: [_llk_pack_hw_configure_, configure_pack, set_packer_config, cache_exponential_section_sizes_in_gprs, _llk_pack_init_, _llk_pack_mop_config_]}
