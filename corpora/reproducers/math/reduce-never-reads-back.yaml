llkfuzz: 1
# A reduction never compares the unpackers' configuration with its operands.
arch: [wormhole, blackhole]
ops:
  - op: api.reduce
    unpack_src_format_a: Float16_b
    configured_src_format_a: Bfp8_b
