llkfuzz: 1
# api.pack_untilize on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_pack_dst_format pack_dst_format)
  - V-CFG-6(configured_pack_src_format pack_src_format pack_dst_format is_fp32_dest_acc_en)
  - V-UNTILIZE-7(diagonal dense)
  - V-UNTILIZE-4(dst_index tile_dst_ct_offset block_ct_dim block_rt_dim dense dst_sync is_fp32_dest_acc_en)
  - V-UNTILIZE-13(block_ct_dim full_ct_dim block_c_index)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {is_fp32_dest_acc_en: true, block_ct_dim: 2, full_ct_dim: 2, tile_dst_ct_offset: 1, block_rt_dim: 2}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {is_fp32_dest_acc_en: true, block_ct_dim: 2, full_ct_dim: 2, block_rt_dim: 2, dst_index: 1}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {is_fp32_dest_acc_en: true, tile_dst_ct_offset: 1, dst_index: 3}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, block_ct_dim: 8, full_ct_dim: 8, dense: true, tile_dst_ct_offset: 1, num_faces: 2, block_rt_dim: 2, dst_index: 16}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, block_ct_dim: 8, full_ct_dim: 8, tile_dst_ct_offset: 1, block_rt_dim: 2, dst_index: 16}, math: [llk_math_eltwise_unary_datacopy_impl]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, block_ct_dim: 8, full_ct_dim: 8, dense: true, tile_dst_ct_offset: 1, num_faces: 2, block_rt_dim: 2, dst_index: 15}, math: [llk_math_eltwise_unary_datacopy_impl]}
