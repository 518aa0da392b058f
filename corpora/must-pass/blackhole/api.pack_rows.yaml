llkfuzz: 1
# api.pack_rows on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_pack_dst_format pack_dst_format)
  - V-CFG-6(configured_pack_src_format pack_src_format pack_dst_format is_fp32_dest_acc_en)
  - V-ROWS-1(num_rows)
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en =1 =1)
unspecified: # silent, but for the threads and values that are given
