llkfuzz: 1
# api.eltwise_binary on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-44(other_operand_a =0 =0)
  - V-QSR-44(other_operand_b =0 =0)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-63(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a)
    unpack:
      - {}
  - breaks: V-QSR-63(face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
    unpack:
      - {}
