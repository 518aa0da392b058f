llkfuzz: 1
# The remainder of an exact multiple can be the divisor, or nearly.
arch: [wormhole, blackhole]
ops:
  - op: sfpu.remainder_binary
    format: Float32
    approx: false
