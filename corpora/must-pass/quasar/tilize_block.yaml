llkfuzz: 1
# tilize_block on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-83(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-81(block_ct_dim full_ct_dim)
  - V-QSR-80(tile_index)
unspecified: # silent, but for the threads and values that are given
