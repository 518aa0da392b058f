llkfuzz: 1
# api.reduce on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-FMT-3(unpack_src_format_a unpack_dst_format_a =0)
  - V-FMT-3(unpack_src_format_b unpack_dst_format_b =0)
  - V-RED-2(unpack_dst_format_a unpack_dst_format_b pool_type)
  - V-CFG-1(configured_src_format_a unpack_src_format_a)
  - V-CFG-2(configured_dst_format_a unpack_dst_format_a unpack_src_format_a)
  - V-CFG-3(configured_face_r_dim_a face_r_dim_a)
  - V-CFG-4(configured_num_faces_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_a unpack_src_format_a)
  - V-RED-5(reduce_dim pool_type =0 unpack_src_format_a face_r_dim_a num_faces_c_dim_a)
  - V-RED-5(reduce_dim pool_type =1 unpack_src_format_b face_r_dim_a num_faces_c_dim_a)
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en =1 =1)
  - V-CB-1(tile_index_a pages_a =1 =1)
  - V-CB-1(tile_index_b pages_b =1 =1)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {is_fp32_dest_acc_en: true, reduce_dim: REDUCE_ROW, math_fidelity: HiFi4, unpack_src_format_a: Bfp8_b, unpack_dst_format_a: Bfp8_b, unpack_src_format_b: Float32, pack_src_format: Float32, pack_dst_format: Float16, num_faces_c_dim_a: 1, configured_src_format_a: Bfp8_b, configured_dst_format_a: Bfp8_b, configured_num_faces_a: 2, math_without_operands: true, dst_index: 4, tile_index_a: 15, tile_index_b: 2}, pack: [llk_pack]}
  - {with: {dst_index: 8}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, pack_src_format: Float32, face_r_dim_a: 4, num_faces_r_dim_a: 1, configured_face_r_dim_a: 4, math_without_operands: true, dst_index: 7, tile_index_a: 15, pages_b: 1}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_index: 16}, pack: [llk_pack]}
  - {with: {dst_sync: SyncFull, dst_index: 16}, pack: [llk_pack]}
