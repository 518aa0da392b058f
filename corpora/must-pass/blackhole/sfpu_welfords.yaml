llkfuzz: 1
# sfpu_welfords on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces =1)
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en =1 =1)
unspecified: # silent, but for the threads and values that are given
