llkfuzz: 1
# pack on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-18(pack_src_format is_fp32_dest_acc_en)
  - V-QSR-46(relu_type pack_src_format)
  - V-QSR-47(l1_acc pack_dst_format)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-19(pack_src_format is_fp32_dest_acc_en)
