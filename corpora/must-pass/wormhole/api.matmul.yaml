llkfuzz: 1
# api.matmul on wormhole, as written by `llkfuzz conform --record-must-pass`.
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
  - V-MM-15(configured_num_faces_a num_faces_r_dim_a num_faces_c_dim_a face_r_dim_a unpack_src_format_a)
  - V-MM-15(configured_num_faces_b num_faces_r_dim_b num_faces_c_dim_b face_r_dim_b unpack_src_format_b)
  - V-MM-3(transpose face_r_dim_b num_faces_r_dim_b num_faces_c_dim_b)
  - V-MM-6(throttle_level math_fidelity num_faces_r_dim_a num_faces_c_dim_a num_faces_r_dim_b num_faces_c_dim_b)
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en rt_dim ct_dim)
  - V-CB-1(tile_index_a pages_a rt_dim kt_dim)
  - V-CB-1(tile_index_b pages_b kt_dim ct_dim)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {is_fp32_dest_acc_en: true, throttle_level: 5, pack_src_format: Float32, pack_dst_format: Bfp8_b, transpose: 1, face_r_dim_a: 4, num_faces_r_dim_a: 1, configured_face_r_dim_a: 4, configured_num_faces_a: 2, operands_named_by: init, ct_dim: 2, rt_dim: 3, kt_dim: 2}, pack: [llk_pack]}
  - {with: {ct_dim: 2, rt_dim: 5}, pack: [llk_pack]}
  - {with: {ct_dim: 4, rt_dim: 2, dst_index: 1}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, ct_dim: 16, rt_dim: 16, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, ct_dim: 16, rt_dim: 16, dst_index: 15}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, ct_dim: 16, rt_dim: 16, dst_index: 16}, pack: [llk_pack]}
