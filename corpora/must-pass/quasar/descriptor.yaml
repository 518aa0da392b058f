llkfuzz: 1
# descriptor on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-QSR-2(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-1(face_c_dim)
  - V-QSR-10(format)
  - V-QSR-4(format face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-L1-1(address)
  - V-QSR-30(unpack_id)
  - V-QSR-30(pack_id)
  - V-QSR-30(sfpu_id)
unspecified: # silent, but for the threads and values that are given
