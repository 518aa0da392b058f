llkfuzz: 1
# A copy leaves UInt16 in the low half of a 32-bit Dest, and the packer reads the high half.
arch: [wormhole, blackhole]
ops:
  - op: datacopy
    is_fp32_dest_acc_en: true
    unpack_src_format: UInt16
