llkfuzz: 1
# eltwise_binary on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-QSR-2(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-1(face_c_dim)
  - V-QSR-21(unpack_dst_format_a is_fp32_dest_acc_en)
  - V-QSR-22(unpack_dst_format_a unpack_dst_format_b)
  - V-QSR-60(eltwise_binary_type math_fidelity)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-3(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {num_faces_r_dim: 2}
    math:
      - {num_faces_r_dim: 2}
  - breaks: V-QSR-23(unpack_dst_format_a unpack_dst_format_b)
