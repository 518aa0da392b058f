llkfuzz: 1
# A transpose in Dest accepts forms that it cannot carry out.
arch: [wormhole, blackhole]
ops:
  - op: transpose_dest
    is_fp32_dest_acc_en: false
    is_32bit: true
