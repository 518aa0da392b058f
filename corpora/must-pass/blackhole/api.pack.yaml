llkfuzz: 1
# api.pack on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_pack_dst_format pack_dst_format)
  - V-CFG-6(configured_pack_src_format pack_src_format pack_dst_format is_fp32_dest_acc_en)
  - V-CFG-7(configured_face_r_dim configured_num_faces face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-PACK-5(num_tiles dst_sync is_fp32_dest_acc_en dst_index)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {dst_sync: SyncFull, unpack_src_format: Bfp8, unpack_dst_format: Bfp8, pack_src_format: Float16, pack_dst_format: Float16, face_r_dim: 8, num_faces_r_dim: 1, num_faces_c_dim: 1, configured_pack_src_format: Float32, configured_pack_dst_format: Float16, configured_face_r_dim: 8, configured_num_faces: 1, relu_type: ZERO_RELU, dst_index: 15}, pack: [are_packers_configured_correctly, llk_pack]}
  - {with: {dst_sync: SyncFull, unpack_src_format: Bfp2, unpack_dst_format: Bfp2, pack_src_format: Bfp8, pack_dst_format: Float16, num_faces_r_dim: 1, configured_pack_src_format: Float32, configured_pack_dst_format: Float16, configured_num_faces: 2, relu_threshold: 31743, l1_acc: 1, dst_index: 15}, pack: [are_packers_configured_correctly, llk_pack]}
  - {with: {pack_dst_format: Float32, face_r_dim: 1, num_faces_r_dim: 1, configured_pack_src_format: Float32, configured_pack_dst_format: Float32, configured_face_r_dim: 1, configured_num_faces: 2, zero_output: true, relu_threshold: 16256, dst_index: 7}, pack: [are_packers_configured_correctly, llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, num_tiles: 2, dst_index: 3}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {is_fp32_dest_acc_en: true, dst_index: 4}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {is_fp32_dest_acc_en: true, num_tiles: 4, dst_index: 1}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {dst_sync: SyncFull, num_tiles: 8, dst_index: 16}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {dst_sync: SyncFull, num_tiles: 8, dst_index: 15}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {num_tiles: 8, dst_index: 16}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {dst_sync: SyncFull, unpack_src_format: Lf8, unpack_dst_format: Lf8, pack_src_format: Float16, pack_dst_format: Bfp2_b, face_r_dim: 8, num_faces_r_dim: 1, num_faces_c_dim: 1, configured_pack_src_format: Tf32, configured_pack_dst_format: Bfp2_b, configured_face_r_dim: 8, configured_num_faces: 1, relu_type: MAX_THRESHOLD_RELU, dst_index: 8}, pack: [are_packers_configured_correctly, llk_pack]}
  - {with: {pack_dst_format: Bfp4_b, face_r_dim: 2, num_faces_r_dim: 1, num_faces_c_dim: 1, configured_pack_src_format: Tf32, configured_pack_dst_format: Bfp4_b, configured_face_r_dim: 2, configured_num_faces: 1, relu_type: MIN_THRESHOLD_RELU, relu_threshold: 31743, dst_index: 7}, pack: [are_packers_configured_correctly, llk_pack]}
  - {with: {dst_sync: SyncFull, unpack_src_format: Bfp8_b, unpack_dst_format: Bfp8_b, pack_src_format: Bfp8_b, pack_dst_format: Lf8, face_r_dim: 1, num_faces_r_dim: 1, num_faces_c_dim: 1, configured_pack_src_format: Float32, configured_pack_dst_format: Lf8, configured_face_r_dim: 1, configured_num_faces: 1, zero_output: true, relu_type: MAX_THRESHOLD_RELU, relu_threshold: 16256, dst_index: 8}, pack: [are_packers_configured_correctly, llk_pack]}
