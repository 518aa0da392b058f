llkfuzz: 1
# Ops of two operands never compare their count of faces with the configured one.
arch: [wormhole, blackhole]
ops:
  - op: api.eltwise_binary
    unpack_src_format_a: Bfp8_b
    face_r_dim_a: 16
    num_faces_r_dim_a: 2
    num_faces_c_dim_a: 2
    configured_num_faces_a: 2
