llkfuzz: 1
# A binary op never looks at its second operand's shape.
arch: [wormhole, blackhole]
ops:
  - op: api.eltwise_binary
    num_faces_r_dim_a: 2
    num_faces_r_dim_b: 1
