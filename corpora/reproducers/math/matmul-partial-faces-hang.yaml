llkfuzz: 1
# Clearing the second bank of a matmul's reused operand waits for the first, which math still holds.
arch: wormhole
ops:
  - op: api.matmul
    face_r_dim_a: 8
    num_faces_r_dim_a: 1
    ct_dim: 2
    rt_dim: 2
