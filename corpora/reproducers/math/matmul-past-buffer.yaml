llkfuzz: 1
# Matmul never checks its tiles against their circular buffers.
arch: [wormhole, blackhole]
ops:
  - op: api.matmul
    tile_index_a: 16
    pages_a: 16
