llkfuzz: 1
# api.tilize on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-44(other_operand =0 =0)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-88(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
refusals: # each of these functions refuses the case
  - {with: {face_r_dim: 4, num_faces_r_dim: 1}, unpack: [llk_unpack_tilize_init, llk_unpack_tilize_block]}
  - {with: {face_r_dim: 8, num_faces_r_dim: 1}, unpack: [llk_unpack_tilize_init, llk_unpack_tilize_block]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 1}, unpack: [llk_unpack_tilize_init, llk_unpack_tilize_block]}
  - {with: {num_faces_r_dim: 1}, unpack: [llk_unpack_tilize_init, llk_unpack_tilize_block]}
  - {with: {num_faces_c_dim: 1}, unpack: [llk_unpack_tilize_init, llk_unpack_tilize_block]}
