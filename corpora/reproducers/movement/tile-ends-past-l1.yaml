llkfuzz: 1
# Only the first byte of a tile is checked to lie in L1.
arch: [wormhole, blackhole]
ops:
  - op: configure
    address_a: l1_end-16
    unpack_src_format_a: Float16_b
    face_r_dim_a: 16
    num_faces_a: 4
  - op: configure
    output_address: l1_end-16
    pack_dst_format: Float16_b
    face_r_dim_a: 16
    num_faces_a: 4
