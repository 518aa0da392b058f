llkfuzz: 1
# Only the unpack thread refuses a row or column broadcast over 32x16.
arch: [wormhole, blackhole]
ops:
  - op: eltwise_binary
    broadcast_type: ROW
    num_faces_r_dim: 2
    num_faces_c_dim: 1
