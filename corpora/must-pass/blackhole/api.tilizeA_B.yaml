llkfuzz: 1
# api.tilizeA_B on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_src_format_a unpack_src_format)
  - V-CFG-2(configured_dst_format_a unpack_dst_format unpack_src_format)
  - V-CFG-1(configured_src_format_b unpack_src_format)
  - V-CFG-2(configured_dst_format_b unpack_dst_format unpack_src_format)
  - V-TILIZE-4(num_faces_r_dim num_faces_c_dim =0 unpack_src_format)
  - V-CB-1(tile_index_b pages_b =1 =1)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-CFG-5(configured_num_faces_a num_faces_r_dim num_faces_c_dim face_r_dim unpack_src_format)
    unpack:
      - {}
  - breaks: V-CFG-5(configured_num_faces_b num_faces_r_dim num_faces_c_dim face_r_dim unpack_src_format)
    unpack:
      - {}
