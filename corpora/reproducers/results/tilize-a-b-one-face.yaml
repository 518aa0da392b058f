llkfuzz: 1
# For tiles of one face, the tilize of two operands steps 32 datums along rows of 16 a tile.
arch: [wormhole, blackhole]
ops:
  - op: tilizeA_B
    num_faces: 1
    ct_dim: 2
    num_tiles: 2
