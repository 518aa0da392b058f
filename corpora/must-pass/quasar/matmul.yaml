llkfuzz: 1
# matmul on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-3(num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-2(face_r_dim_a)
  - V-QSR-2(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-1(num_faces_r_dim_b num_faces_c_dim_b)
  - V-TILE-3(num_faces_r_dim_b num_faces_c_dim_b)
  - V-TILE-2(face_r_dim_b)
  - V-QSR-2(face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-64(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-67(transpose face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-66(direct_indexing face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-66(enable_2x face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-QSR-69(unpack_dst_format_a unpack_dst_format_b enable_2x)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-3(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a)
    unpack:
      - {}
    math:
      - {}
    pack:
      - {num_faces_r_dim_a: 2, num_faces_c_dim_b: 2}
  - breaks: V-QSR-3(face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
    unpack:
      - {}
    math:
      - {}
  - breaks: V-QSR-65(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
    unpack:
      - {num_faces_c_dim_b: 1}
      - {num_faces_r_dim_a: 1}
    math:
      - {num_faces_c_dim_b: 1}
      - {num_faces_r_dim_a: 1}
