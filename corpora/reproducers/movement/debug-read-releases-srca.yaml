llkfuzz: 1
# A debugging read of SrcA releases both its banks, whoever owns them.
arch: [wormhole, blackhole]
ops:
  - op: debug_read
    array: SRCA
