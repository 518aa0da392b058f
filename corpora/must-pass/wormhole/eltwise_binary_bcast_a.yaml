llkfuzz: 1
# eltwise_binary_bcast_a on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-BIN-1(eltwise_binary_type)
  - V-BIN-2(eltwise_binary_type math_fidelity)
  - V-BIN-13(srca_reuse_count)
  - V-ZERO-1(preserve_zero_flag)
  - V-L1-1(address_a)
  - V-L1-1(address_b)
unspecified: # silent, but for the threads and values that are given
