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
