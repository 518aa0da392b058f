llkfuzz: 1
# A broadcast row in the lower half of a 32x16 tile is looked for as if the tile were 32 wide.
arch: [wormhole, blackhole]
ops:
  - op: api.eltwise_binary
    broadcast_type: ROW
    bcast_row_idx: 16
    num_faces_a: 1
    num_faces_r_dim_b: 2
    num_faces_c_dim_b: 1
