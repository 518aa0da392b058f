llkfuzz: 1
# api.datacopy on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-11(unpack_src_format unpack_dst_format unpack_to_dest)
  - V-QSR-14(unpack_dst_format is_fp32_dest_acc_en unpack_to_dest)
  - V-QSR-16(pack_src_format pack_dst_format)
  - V-QSR-18(pack_src_format is_fp32_dest_acc_en)
  - V-QSR-45(configured_dst_format unpack_dst_format)
  - V-QSR-45(configured_pack_src_format pack_src_format)
  - V-QSR-43(unpack_to_dest face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-40(transpose_of_faces unpack_to_dest face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-6(dst_index num_tiles dst_sync is_fp32_dest_acc_en unpack_to_dest face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-42(dst_index num_tiles dst_sync is_fp32_dest_acc_en unpack_to_dest as_block =0)
  - V-QSR-44(other_operand as_block =0)
  - V-QSR-44(other_output as_block =0)
  - V-QSR-42(dst_index num_tiles dst_sync is_fp32_dest_acc_en unpack_to_dest as_block =1)
  - V-QSR-44(other_operand as_block =1)
  - V-QSR-44(other_output as_block =1)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-12(unpack_src_format unpack_dst_format unpack_to_dest)
  - breaks: V-QSR-15(unpack_dst_format is_fp32_dest_acc_en unpack_to_dest)
  - breaks: V-QSR-17(pack_src_format pack_dst_format)
  - breaks: V-QSR-19(pack_src_format is_fp32_dest_acc_en)
  - breaks: V-QSR-41(transpose_of_faces within_face_16x16_transpose)
    unpack:
      - {}
