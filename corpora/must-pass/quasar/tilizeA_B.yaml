llkfuzz: 1
# tilizeA_B on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-QSR-2(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-1(face_c_dim)
  - V-QSR-74(pool_type)
  - V-QSR-87(face_r_dim num_faces_r_dim num_faces_c_dim)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-3(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
