llkfuzz: 1
# unary_broadcast on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-48(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-49(unpacker)
  - V-QSR-50(broadcast_type)
unspecified: # silent, but for the threads and values that are given
