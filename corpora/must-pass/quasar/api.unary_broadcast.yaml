llkfuzz: 1
# api.unary_broadcast on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-48(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-44(other_operand =0 =0)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {face_r_dim: 1, num_faces_r_dim: 1}, math: [llk_math_eltwise_unary_datacopy_init, _llk_math_eltwise_unary_broadcast_init_]}
  - {with: {face_r_dim: 2, num_faces_r_dim: 1}, math: [llk_math_eltwise_unary_datacopy_init, _llk_math_eltwise_unary_broadcast_init_]}
  - {with: {face_r_dim: 4, num_faces_r_dim: 1}, math: [llk_math_eltwise_unary_datacopy_init, _llk_math_eltwise_unary_broadcast_init_]}
  - {with: {num_faces_r_dim: 1}, math: [llk_math_eltwise_unary_datacopy_init, _llk_math_eltwise_unary_broadcast_init_]}
  - {with: {num_faces_c_dim: 1}, math: [llk_math_eltwise_unary_datacopy_init, _llk_math_eltwise_unary_broadcast_init_]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 1}, math: [llk_math_eltwise_unary_datacopy_init, _llk_math_eltwise_unary_broadcast_init_]}
