llkfuzz: 1
# datacopy on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-14(unpack_dst_format is_fp32_dest_acc_en unpacker)
  - V-QSR-5(unpacker face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-40(transpose unpacker face_r_dim num_faces_r_dim num_faces_c_dim)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-3(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {transpose: true}
  - breaks: V-QSR-15(unpack_dst_format is_fp32_dest_acc_en unpacker)
