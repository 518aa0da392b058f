llkfuzz: 1
# A reduction of rows transposes faces that start off a 16-byte boundary.
arch: [wormhole, blackhole]
ops:
  - op: api.reduce
    pool_type: MAX
    reduce_dim: REDUCE_ROW
    unpack_src_format_a: Bfp4_b
    face_r_dim_a: 1
    num_faces_r_dim_a: 1
    num_faces_c_dim_a: 2
