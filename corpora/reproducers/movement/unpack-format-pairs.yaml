llkfuzz: 1
# The unpacker's format predicates accept pairs that are undefined behaviour.
arch: [wormhole, blackhole]
ops:
  - op: datacopy
    unpack_src_format: [Bfp8_b, Int8]
    unpack_dst_format: Float16_b
  - op: datacopy
    is_fp32_dest_acc_en: true
    unpack_src_format: Tf32
    unpack_dst_format: Tf32
