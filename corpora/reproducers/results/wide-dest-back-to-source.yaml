llkfuzz: 1
# A 32-bit Dest comes back to a source register as if it held Float16 or 8-bit integers.
arch: [wormhole, blackhole]
ops:
  - op: reduce
    is_fp32_dest_acc_en: true
    reduce_dim: REDUCE_SCALAR
    unpack_src_format: Float16
