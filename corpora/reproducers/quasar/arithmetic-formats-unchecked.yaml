llkfuzz: 1
# The init of element-wise arithmetic is given both formats, and accepts Int16, an integer with a float, and 8-bit
# integers into a 16-bit Dest.
arch: quasar
ops:
  - op: eltwise_binary
    unpack_dst_format_a: Float16_b
    unpack_dst_format_b: Int8
