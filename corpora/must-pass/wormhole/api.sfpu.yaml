llkfuzz: 1
# api.sfpu on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-SFPU-1(sfpu_call =0 dst_index dst_sync is_fp32_dest_acc_en)
  - V-SFPU-1(sfpu_call =1 dst_index dst_sync is_fp32_dest_acc_en)
  - V-SFPU-1(sfpu_call =1 dst_index_in0 dst_sync is_fp32_dest_acc_en)
  - V-SFPU-1(sfpu_call =1 dst_index_in1 dst_sync is_fp32_dest_acc_en)
  - V-SFPU-1(sfpu_call =2 dst_index dst_sync is_fp32_dest_acc_en)
  - V-SFPU-1(sfpu_call =2 dst_index_in0 dst_sync is_fp32_dest_acc_en)
  - V-SFPU-1(sfpu_call =2 dst_index_in1 dst_sync is_fp32_dest_acc_en)
  - V-SFPU-1(sfpu_call =2 dst_index_in2 dst_sync is_fp32_dest_acc_en)
  - V-SFPU-2(vector_mode)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {dst_index: 8}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_index: 8}, pack: [llk_pack]}
  - {with: {sfpu_call: binary, dst_index: 8}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, sfpu_call: binary, dst_index: 8}, pack: [llk_pack]}
  - {with: {sfpu_call: ternary, dst_index: 8}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, sfpu_call: ternary, dst_index: 8}, pack: [llk_pack]}
  - {with: {dst_index: 15}, pack: [llk_pack]}
  - {with: {sfpu_call: binary, dst_index: 15}, pack: [llk_pack]}
  - {with: {sfpu_call: ternary, dst_index: 15}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, sfpu_call: ternary, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, sfpu_call: binary, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, sfpu_call: ternary, dst_index: 16}, pack: [llk_pack]}
  - {with: {dst_sync: SyncFull, sfpu_call: ternary, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, sfpu_call: binary, dst_index: 16}, pack: [llk_pack]}
  - {with: {dst_sync: SyncFull, sfpu_call: binary, dst_index: 16}, pack: [llk_pack]}
  - {with: {is_fp32_dest_acc_en: true, dst_index: 16}, pack: [llk_pack]}
  - {with: {dst_sync: SyncFull, dst_index: 16}, pack: [llk_pack]}
