llkfuzz: 1
# Arithmetic accepts operands of types that the matrix unit cannot combine.
arch: [wormhole, blackhole]
ops:
  - op: api.matmul
    unpack_src_format_a: Float16_b
    unpack_src_format_b: Float16
