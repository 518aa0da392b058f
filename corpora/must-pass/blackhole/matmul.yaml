llkfuzz: 1
# matmul on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-3(num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-2(face_r_dim_a)
  - V-TILE-1(unpB_num_faces =1)
  - V-MM-8(unpB_num_faces num_faces_r_dim_a num_faces_c_dim_a)
  - V-MM-9(unpB_partial_face face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a)
  - V-TILE-1(num_faces_r_dim_b num_faces_c_dim_b)
  - V-TILE-3(num_faces_r_dim_b num_faces_c_dim_b)
  - V-TILE-2(face_r_dim_b)
  - V-TILE-1(unpA_num_faces =1)
  - V-MM-8(unpA_num_faces num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-9(unpA_partial_face face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-1(transpose num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-2(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-3(transpose face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-5(throttle_level)
  - V-MM-6(throttle_level math_fidelity num_faces_r_dim_a num_faces_c_dim_a num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-11(ct_dim rt_dim)
  - V-ZERO-1(preserve_zero_flag)
  - V-L1-1(address_a)
  - V-L1-1(address_b)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a)
    math:
      - {math_fidelity: [HiFi2, HiFi3, HiFi4], throttle_level: [4, 5]}
  - breaks: V-MM-4(transpose num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - breaks: V-MM-10(partial_face face_r_dim_a)
    math:
      - {math_fidelity: [HiFi2, HiFi3, HiFi4], throttle_level: [4, 5]}
  - breaks: V-MM-12(kernel_broadcast_a kernel_broadcast_b)
    unpack:
      - {}
