llkfuzz: 1
# api.tilize on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_src_format unpack_src_format)
  - V-TILIZE-3(num_faces_r_dim num_faces_c_dim =0)
  - V-TILIZE-4(num_faces_r_dim num_faces_c_dim =0 unpack_src_format)
  - V-TILIZE-5(ct_dim)
  - V-CB-1(tile_index pages ct_dim =1)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILIZE-11(tile_index ct_dim)
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 1}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_]}
  - {with: {face_r_dim: 1, num_faces_r_dim: 1, num_faces_c_dim: 1, ct_dim: 3}, pack: [_llk_pack_mop_config_]}
