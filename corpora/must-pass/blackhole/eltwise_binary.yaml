llkfuzz: 1
# eltwise_binary on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-BIN-1(eltwise_binary_type)
  - V-BIN-2(eltwise_binary_type math_fidelity)
  - V-BIN-3(transpose num_faces_r_dim num_faces_c_dim)
  - V-BIN-4(transpose broadcast_type)
  - V-BIN-6(broadcast_type num_faces_r_dim num_faces_c_dim)
  - V-BIN-7(bcast_row_idx broadcast_type face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-BIN-8(bcast_row_idx broadcast_type unpack_src_format_b)
  - V-ZERO-1(preserve_zero_flag)
  - V-L1-1(address_a)
  - V-L1-1(address_b)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
    math:
      - {}
  - breaks: V-BIN-5(transpose broadcast_type face_r_dim)
  - breaks: V-BIN-11(broadcast_type binary_reuse_dest)
