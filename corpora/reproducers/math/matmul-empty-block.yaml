llkfuzz: 1
# A matmul block may have no tiles.
arch: [wormhole, blackhole]
ops:
  - op: matmul
    rt_dim: 0
