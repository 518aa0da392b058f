llkfuzz: 1
# api.unpack_A on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_src_format unpack_src_format)
  - V-CFG-2(configured_dst_format unpack_dst_format unpack_src_format)
  - V-CFG-3(configured_face_r_dim face_r_dim)
  - V-CFG-4(configured_num_faces num_faces_r_dim num_faces_c_dim face_r_dim unpack_src_format)
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en =1 =1)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {is_fp32_dest_acc_en: true, unpack_to_dest: true, broadcast: ROW, unpack_src_format: Int32, unpack_dst_format: Int32, pack_src_format: Int32, pack_dst_format: Int32, num_faces_r_dim: 1, configured_src_format: Int32, configured_dst_format: Int32, configured_num_faces: 2, idle_format: Float16, idle_face_r_dim: 1, dst_index: 4}, pack: [llk_pack]}
  - {with: {dst_index: 8}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, broadcast: SCALAR, unpack_src_format: Bfp4_b, unpack_dst_format: Bfp4_b, pack_src_format: Float32, pack_dst_format: Lf8, face_r_dim: 4, num_faces_r_dim: 1, configured_src_format: Bfp4_b, configured_dst_format: Bfp4_b, configured_face_r_dim: 4, dst_index: 7}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_index: 16}, pack: [llk_pack]}
  - {with: {dst_sync: SyncFull, dst_index: 16}, pack: [llk_pack]}
