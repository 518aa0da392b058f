llkfuzz: 1
# tilize_small on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-85(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-81(block_ct_dim full_ct_dim)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-86(is_fp32_dest_acc_en unpacker)
    unpack:
      - {}
