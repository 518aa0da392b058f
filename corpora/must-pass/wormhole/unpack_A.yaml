llkfuzz: 1
# unpack_A on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-COPY-1(broadcast face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-COPY-3(transpose_of_faces face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-COPY-5(within_face_16x16_transpose unpack_to_dest unpack_dst_format)
  - V-COPY-6(unpack_to_dest acc_to_dest binary_reuse_dest)
  - V-COPY-7(broadcast acc_to_dest binary_reuse_dest unpack_to_dest)
  - V-COPY-8(broadcast unpack_to_dest unpack_dst_format)
  - V-L1-1(address)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-COPY-2(broadcast face_r_dim num_faces_r_dim num_faces_c_dim)
  - breaks: V-COPY-4(within_face_16x16_transpose transpose_of_faces face_r_dim)
  - breaks: V-COPY-9(broadcast acc_to_dest binary_reuse_dest unpack_to_dest transpose_of_faces within_face_16x16_transpose)
