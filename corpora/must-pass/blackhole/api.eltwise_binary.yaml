llkfuzz: 1
# api.eltwise_binary on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-FMT-3(unpack_src_format_a unpack_dst_format_a =0)
  - V-FMT-3(unpack_src_format_b unpack_dst_format_b =0)
  - V-FPU-1(unpack_dst_format_a unpack_dst_format_b)
  - V-CFG-1(configured_src_format_a unpack_src_format_a)
  - V-CFG-2(configured_dst_format_a unpack_dst_format_a unpack_src_format_a)
  - V-CFG-3(configured_face_r_dim_a face_r_dim_a)
  - V-CFG-4(configured_num_faces_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_a unpack_src_format_a)
  - V-CFG-1(configured_src_format_b unpack_src_format_b)
  - V-CFG-2(configured_dst_format_b unpack_dst_format_b unpack_src_format_b)
  - V-CFG-3(configured_face_r_dim_b face_r_dim_b)
  - V-CFG-4(configured_num_faces_b num_faces_r_dim_b num_faces_c_dim_b face_r_dim_b unpack_src_format_b)
  - V-BIN-3(transpose num_faces_r_dim_a num_faces_c_dim_a)
  - V-BIN-9(broadcast_type face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-BIN-10(broadcast_type face_r_dim_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en =1 =1)
  - V-CB-1(tile_index_a pages_a =1 =1)
  - V-CB-1(tile_index_b pages_b =1 =1)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-BIN-12(math_without_operands num_faces_r_dim_a num_faces_c_dim_a)
refusals: # each of these functions refuses the case
  - {with: {is_fp32_dest_acc_en: true, eltwise_binary_type: ELWMUL, unpack_src_format_a: Bfp8_b, unpack_dst_format_a: Bfp8_b, unpack_src_format_b: Bfp2_b, unpack_dst_format_b: Bfp2_b, pack_src_format: Float32, pack_dst_format: Float16, face_r_dim_a: 4, num_faces_r_dim_a: 1, configured_src_format_a: Bfp8_b, configured_dst_format_a: Bfp8_b, configured_face_r_dim_a: 4, configured_num_faces_a: 2, configured_src_format_b: Bfp2_b, configured_dst_format_b: Bfp2_b, operands_named_by: execute, bcast_row_idx: 31, dst_index: 4, pages_b: 1}, pack: [llk_pack]}
  - {with: {dst_index: 8}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, eltwise_binary_type: ELWMUL, broadcast_type: SCALAR, unpack_src_format_a: Bfp8_b, unpack_dst_format_a: Bfp8_b, pack_src_format: Float32, face_r_dim_a: 4, num_faces_r_dim_a: 1, configured_src_format_a: Bfp8_b, configured_dst_format_a: Bfp8_b, configured_face_r_dim_a: 4, configured_num_faces_a: 1, operands_named_by: init, bcast_row_idx: 32, acc_to_dest: true, dst_index: 7, pages_a: 2, tile_index_b: 15}, pack: [llk_pack]}
  - {with: {eltwise_binary_type: ELWMUL, broadcast_type: ROW, unpack_src_format_a: Float32, unpack_src_format_b: Bfp8_b, unpack_dst_format_b: Bfp8_b, pack_src_format: Bfp8_b, face_r_dim_b: 1, num_faces_r_dim_b: 1, configured_src_format_a: Float32, configured_face_r_dim_a: 1, configured_src_format_b: Bfp8_b, configured_dst_format_b: Bfp8_b, configured_face_r_dim_b: 1, configured_num_faces_b: 1, operands_named_by: execute, transpose: InterFace, math_without_operands: true, dst_index: 4, tile_index_a: 15}, unpack: [_llk_unpack_AB_init_, _llk_unpack_AB_mop_config_, are_unpackers_AB_configured_correctly]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, math_fidelity: HiFi4, broadcast_type: ROW, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, configured_src_format_a: Int8, configured_dst_format_a: Int8, configured_face_r_dim_a: 2, configured_num_faces_a: 2, configured_src_format_b: Int8, configured_dst_format_b: Int8, configured_num_faces_b: 1, operands_named_by: execute, transpose: Both, bcast_row_idx: 1, math_without_operands: true, dst_index: 3, tile_index_a: 15, pages_b: 2}, unpack: [_llk_unpack_AB_init_, _llk_unpack_AB_mop_config_, are_unpackers_AB_configured_correctly]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, broadcast_type: ROW, pack_src_format: Float16, pack_dst_format: Bfp8_b, face_r_dim_b: 8, num_faces_r_dim_b: 1, configured_face_r_dim_a: 8, configured_face_r_dim_b: 8, configured_num_faces_b: 1, operands_named_by: execute, bcast_row_idx: 1, tile_index_a: 1, pages_a: 2, tile_index_b: 15}, unpack: [_llk_unpack_AB_init_, _llk_unpack_AB_mop_config_, are_unpackers_AB_configured_correctly]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_index: 16}, pack: [llk_pack]}
  - {with: {dst_sync: SyncFull, dst_index: 16}, pack: [llk_pack]}
