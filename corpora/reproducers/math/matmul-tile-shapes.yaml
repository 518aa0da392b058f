llkfuzz: 1
# The math thread's matmul accepts any tile dimensions.
arch: [wormhole, blackhole]
ops:
  - op: matmul
    num_faces_c_dim_a: 2
    num_faces_r_dim_b: 1
    transpose: 0
