llkfuzz: 1
# transpose_dest on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-52(is_fp32_dest_acc_en unpacker)
