llkfuzz: 1
# api.transpose_dest on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en =1 =1)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {transpose_of_faces: true, dst_index: 8}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, is_32bit: true, dst_index: 8}, pack: [llk_pack]}
  - {with: {transpose_of_faces: true, dst_index: 15}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, is_32bit: true, dst_index: 15}, pack: [llk_pack]}
  - {with: {transpose_of_faces: true, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, is_32bit: true, dst_index: 16}, pack: [llk_pack]}
