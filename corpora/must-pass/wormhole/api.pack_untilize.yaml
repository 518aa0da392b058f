llkfuzz: 1
# api.pack_untilize on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_pack_dst_format pack_dst_format)
  - V-CFG-6(configured_pack_src_format pack_src_format pack_dst_format is_fp32_dest_acc_en)
  - V-UNTILIZE-7(diagonal dense)
  - V-UNTILIZE-4(dst_index tile_dst_ct_offset block_ct_dim block_rt_dim dense dst_sync is_fp32_dest_acc_en)
  - V-UNTILIZE-13(block_ct_dim full_ct_dim block_c_index)
unspecified: # silent, but for the threads and values that are given
