llkfuzz: 1
# The block form of the unary unpack has no read-back.
arch: [wormhole, blackhole]
ops:
  - op: api.datacopy_block
    unpack_src_format: Float16_b
    configured_src_format: Bfp8_b
    configured_dst_format: Bfp8_b
