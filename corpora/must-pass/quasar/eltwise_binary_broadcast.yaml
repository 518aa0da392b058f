llkfuzz: 1
# eltwise_binary_broadcast on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-QSR-2(face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-1(face_c_dim)
  - V-QSR-60(eltwise_binary_type math_fidelity)
  - V-QSR-50(broadcast_type)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-3(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {num_faces_r_dim: 2}
    math:
      - {num_faces_r_dim: 2}
  - breaks: V-QSR-62(broadcast_type face_r_dim num_faces_r_dim num_faces_c_dim)
refusals: # each of these functions refuses the case
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 0}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {num_sections: 3, eltwise_binary_type: ELWSUB, broadcast_type: ROW, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, face_r_dim: 0, num_faces_r_dim: 1, dst_index: 7, num_tiles: 2}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 0, num_faces_c_dim: 1}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 0}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {dst_sync: SyncFull, broadcast_type: SCALAR, unpack_src_format_a: Float16, pack_dst_format: MxInt8, face_r_dim: 3, num_faces_r_dim: 1, dst_index: 3, num_tiles: 2}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 1}, pack: [validate_buffer_desc]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, num_sections: 3, eltwise_binary_type: ELWSUB, acc_to_dest: true, unpack_src_format_a: Float32, unpack_src_format_b: Float16, unpack_dst_format_b: Tf32, pack_src_format: Float32, face_r_dim: 1, num_faces_r_dim: 3, dst_index: 3}, pack: [validate_buffer_desc]}
  - {with: {eltwise_binary_type: ELWMUL, math_fidelity: HiFi2, acc_to_dest: true, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, face_r_dim: 8, num_faces_c_dim: 3, dst_index: 1, num_tiles: 4}, pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 2}, pack: [validate_buffer_desc]}
  - {with: {dst_sync: SyncFull, num_sections: 3, eltwise_binary_type: ELWSUB, broadcast_type: SCALAR, acc_to_dest: true, unpack_src_format_a: Float16, pack_dst_format: Float16, face_r_dim: 6, num_faces_c_dim: 1, dst_index: 7}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {eltwise_binary_type: ELWSUB, broadcast_type: ROW, unpack_src_format_a: MxFp4, unpack_src_format_b: MxFp4, pack_dst_format: MxInt8, face_r_dim: 2, num_faces_c_dim: 4, dst_index: 1, num_tiles: 2}, pack: [validate_buffer_desc]}
  - {with: {face_c_dim: 8}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 4}, pack: [validate_buffer_desc]}
  - {with: {face_c_dim: 15}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {face_c_dim: 17}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {face_c_dim: 32}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {eltwise_binary_type: ELWMUL, broadcast_type: SCALAR, unpack_src_format_a: Float32, unpack_src_format_b: Float32, face_r_dim: 32, num_faces_c_dim: 1, dst_index: 7}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {broadcast_type: ROW, unpack_src_format_a: MxFp4, unpack_src_format_b: Float16, face_r_dim: 17, num_faces_r_dim: 1, dst_index: 1, num_tiles: 4}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {num_sections: 3, eltwise_binary_type: ELWSUB, broadcast_type: ROW, unpack_src_format_a: Float32, unpack_src_format_b: Float32, pack_dst_format: MxInt8, face_r_dim: 15, num_faces_c_dim: 1, num_tiles: 4}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {face_r_dim: 8}, pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 4, num_faces_c_dim: 3}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
  - {with: {num_faces_r_dim: 3, num_faces_c_dim: 4}, unpack: [validate_buffer_desc, _llk_unpack_binary_broadcast_operands_init_], pack: [validate_buffer_desc]}
