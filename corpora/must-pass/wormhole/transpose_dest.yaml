llkfuzz: 1
# transpose_dest on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TRANS-1(transpose_of_faces is_32bit)
  - V-TRANS-2(is_32bit is_fp32_dest_acc_en)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TRANS-3(is_32bit is_fp32_dest_acc_en)
