llkfuzz: 1
# api.tilizeA_B on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-87(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-44(other_operand_a =0 =0)
  - V-QSR-44(other_operand_b =0 =0)
unspecified: # silent, but for the threads and values that are given
