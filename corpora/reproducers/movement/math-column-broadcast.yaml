llkfuzz: 1
# Math accepts a column broadcast of fewer than four faces, which only unpack refuses.
arch: [wormhole, blackhole]
ops:
  - op: unpack_A
    broadcast: COL
    num_faces_r_dim: 1
