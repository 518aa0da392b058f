llkfuzz: 1
# The integer reduction to a scalar is refused for SUM, whose partial sums do not fit a source register. AVG issues
# the same instructions, and compiles.
arch: quasar
ops:
  - op: reduce
    is_fp32_dest_acc_en: true
    unpack_src_format_a: Int8
    unpack_dst_format_a: Int8
    is_int_fpu_en: true
    pool_type: AVG
    reduce_dim: REDUCE_SCALAR
