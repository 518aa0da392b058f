llkfuzz: 1
# sfpu on blackhole, as written by `llkfuzz conform --record-must-pass`.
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
unspecified: # silent, but for the threads and values that are given
