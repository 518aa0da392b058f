llkfuzz: 1
# A binary op never looks at its second operand's shape.
arch: [wormhole, blackhole]
ops:
  - op: api.eltwise_binary
    broadcast_type: NONE
    face_r_dim_a: 16
    num_faces_r_dim_a: 2
    num_faces_c_dim_a: 2
    face_r_dim_b: 16
    num_faces_r_dim_b: 1
    num_faces_c_dim_b: 2
