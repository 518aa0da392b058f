llkfuzz: 1
# llk_api gives a block-format tile of 16x32 room for only half of its exponents.
arch: [wormhole, blackhole]
ops:
  - op: api.datacopy
    pack_dst_format: Bfp8_b
    num_faces_r_dim: 1
