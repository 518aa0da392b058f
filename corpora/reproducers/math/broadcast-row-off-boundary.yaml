llkfuzz: 1
# A row broadcast reads as many rows of each face as the first tile has, even from off a 16-byte boundary.
arch: [wormhole, blackhole]
ops:
  - op: api.eltwise_binary
    broadcast_type: ROW
    unpack_src_format_b: Bfp4_b
    face_r_dim_b: 1
    num_faces_r_dim_b: 1
