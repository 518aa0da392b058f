llkfuzz: 1
# fast_tilize on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces =1)
  - V-FMT-3(unpack_src_format unpack_dst_format =0)
  - V-FAST-1(num_faces)
  - V-FAST-3(unit_dim)
  - V-FAST-4(unit_dim num_units full_dim)
  - V-FAST-5(num_faces unit_dim)
  - V-FAST-6(unpack_src_format)
  - V-FAST-7(pack_dst_format)
  - V-FAST-8(num_faces pack_dst_format)
  - V-FAST-9(dst_sync)
  - V-L1-1(address)
  - V-L1-1(output_address)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {num_faces: 0}, pack: [_llk_pack_fast_tilize_init_, _llk_pack_fast_tilize_block_, _llk_pack_fast_tilize_uninit_, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces: 1}, pack: [_llk_pack_fast_tilize_init_, _llk_pack_fast_tilize_block_]}
  - {with: {num_faces: 3}, pack: [_llk_pack_fast_tilize_init_, _llk_pack_fast_tilize_block_, _llk_pack_fast_tilize_uninit_, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces: 5}, pack: [_llk_pack_fast_tilize_init_, _llk_pack_fast_tilize_block_, _llk_pack_fast_tilize_uninit_, _llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces: 8}, pack: [_llk_pack_fast_tilize_init_, _llk_pack_fast_tilize_block_, _llk_pack_fast_tilize_uninit_, _llk_pack_init_, _llk_pack_mop_config_]}
