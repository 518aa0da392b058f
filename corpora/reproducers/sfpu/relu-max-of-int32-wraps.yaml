llkfuzz: 1
# The integer form of _relu_max_ compares by a difference that wraps.
arch: [wormhole, blackhole]
ops:
  - op: sfpu.relu_max.llk_int32
