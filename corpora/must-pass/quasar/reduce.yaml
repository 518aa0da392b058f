llkfuzz: 1
# reduce on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-QSR-2(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-1(face_c_dim)
  - V-QSR-74(pool_type)
  - V-QSR-75(is_int_fpu_en pool_type math_fidelity)
  - V-QSR-76(is_int_fpu_en pool_type reduce_dim)
  - V-QSR-77(is_int_fpu_en reduce_dim face_r_dim num_faces_r_dim num_faces_c_dim)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-3(face_r_dim num_faces_r_dim num_faces_c_dim)
    math:
      - {reduce_dim: REDUCE_ROW, is_int_fpu_en: true}
  - breaks: V-QSR-78(is_int_fpu_en reduce_dim unpack_dst_format_a)
