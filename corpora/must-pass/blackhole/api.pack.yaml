llkfuzz: 1
# api.pack on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_pack_dst_format pack_dst_format)
  - V-CFG-6(configured_pack_src_format pack_src_format pack_dst_format is_fp32_dest_acc_en)
  - V-CFG-7(configured_face_r_dim configured_num_faces face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-PACK-5(num_tiles dst_sync is_fp32_dest_acc_en dst_index)
unspecified: # silent, but for the threads and values that are given
