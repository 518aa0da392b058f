llkfuzz: 1
# api.transpose_dest on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en =1 =1)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {is_fp32_dest_acc_en: true, unpack_to_dest: true, is_32bit: true, transpose_of_faces: true, unpack_src_format: Bfp8_b, unpack_dst_format: Bfp8_b, pack_src_format: Float32, dst_index: 4}, pack: [llk_pack]}
  - {with: {transpose_of_faces: true, dst_index: 8}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, unpack_to_dest: true, is_32bit: true, unpack_src_format: Int32, unpack_dst_format: Int32, pack_src_format: Int32, pack_dst_format: Int32, dst_index: 7}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, is_32bit: true, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, is_32bit: true, dst_index: 16}, pack: [llk_pack]}
  - {with: {dst_sync: SyncFull, transpose_of_faces: true, dst_index: 16}, pack: [llk_pack]}
