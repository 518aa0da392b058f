llkfuzz: 1
# A first configure accepts 8-bit integers with a 16-bit Dest, which a reconfigure refuses.
arch: [wormhole, blackhole]
ops:
  - op: datacopy
    is_fp32_dest_acc_en: false
    unpack_src_format: Int8
    unpack_dst_format: Int8
