llkfuzz: 1
# i0_tile is a short series, and is far off from about 17 on.
arch: [wormhole, blackhole]
ops:
  - op: sfpu.i0
    format: Float32
