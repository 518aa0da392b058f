llkfuzz: 1
# api.datacopy_block on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_src_format unpack_src_format)
  - V-CFG-2(configured_dst_format unpack_dst_format unpack_src_format)
  - V-CFG-3(configured_face_r_dim face_r_dim)
  - V-CFG-4(configured_num_faces num_faces_r_dim num_faces_c_dim face_r_dim unpack_src_format)
  - V-CFG-1(configured_pack_dst_format pack_dst_format)
  - V-CFG-6(configured_pack_src_format pack_src_format pack_dst_format is_fp32_dest_acc_en)
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en ntiles =1)
  - V-CB-1(tile_index pages ntiles =1)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {unpack_src_format: Float16, unpack_dst_format: Float16, pack_src_format: Float16, pack_dst_format: Float32, num_faces_r_dim: 1, configured_src_format: Float16, configured_dst_format: Float16, configured_pack_src_format: Float32, configured_pack_dst_format: Float32, dst_index: 7, tile_index: 15}, pack: [are_packers_configured_correctly, llk_matmul_pack]}
  - {with: {dst_sync: SyncFull, unpack_src_format: Float32, unpack_dst_format: Float16, pack_src_format: Bfp8, pack_dst_format: Float32, face_r_dim: 4, num_faces_r_dim: 1, num_faces_c_dim: 1, configured_src_format: Float32, configured_dst_format: Float16, configured_face_r_dim: 4, configured_num_faces: 2, configured_pack_src_format: Float32, configured_pack_dst_format: Float32, ntiles: 3, dst_index: 8}, pack: [are_packers_configured_correctly, llk_matmul_pack]}
  - {with: {dst_sync: SyncFull, unpack_src_format: Bfp8, unpack_dst_format: Bfp8, pack_src_format: Bfp8, pack_dst_format: Float16, configured_src_format: Bfp8, configured_dst_format: Bfp8, configured_pack_src_format: Float32, configured_pack_dst_format: Float16, ntiles: 9, dst_index: 4, tile_index: 1}, pack: [are_packers_configured_correctly, llk_matmul_pack]}
  - {with: {dst_sync: SyncFull, unpack_src_format: Bfp8_b, unpack_dst_format: Bfp8_b, pack_src_format: Bfp8_b, pack_dst_format: Bfp2_b, face_r_dim: 4, num_faces_r_dim: 1, configured_src_format: Bfp8_b, configured_dst_format: Bfp8_b, configured_face_r_dim: 4, configured_num_faces: 2, configured_pack_src_format: Tf32, configured_pack_dst_format: Bfp2_b, ntiles: 9}, pack: [are_packers_configured_correctly, llk_matmul_pack]}
  - {with: {unpack_src_format: Float32, pack_dst_format: Bfp2_b, face_r_dim: 1, num_faces_r_dim: 1, num_faces_c_dim: 1, configured_src_format: Float32, configured_face_r_dim: 1, configured_num_faces: 2, configured_pack_src_format: Tf32, configured_pack_dst_format: Bfp2_b, ntiles: 2, dst_index: 3, tile_index: 1}, pack: [are_packers_configured_correctly, llk_matmul_pack]}
  - {with: {dst_sync: SyncFull, pack_dst_format: Bfp2, face_r_dim: 8, num_faces_r_dim: 1, num_faces_c_dim: 1, configured_face_r_dim: 8, configured_pack_src_format: Tf32, configured_pack_dst_format: Bfp2, ntiles: 8, dst_index: 8}, pack: [are_packers_configured_correctly, llk_matmul_pack]}
