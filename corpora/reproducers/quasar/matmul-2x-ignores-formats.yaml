llkfuzz: 1
# A matmul does not compare ENABLE_2X_FORMAT with the formats, so half the sequence runs on plain operands, or all of
# it on paired ones.
arch: quasar
ops:
  - op: matmul
    enable_2x: true
    unpack_dst_format_a: Float16_b
    unpack_dst_format_b: Float16_b
