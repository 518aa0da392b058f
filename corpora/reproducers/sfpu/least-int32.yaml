llkfuzz: 1
# Several SFPU functions get the least Int32 wrong.
arch: [wormhole, blackhole]
ops:
  - op: sfpu.requant.to_int8
    range: large
