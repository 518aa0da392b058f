llkfuzz: 1
# The unpacker's read-back skips the count of faces, which places a block format's datums.
arch: [wormhole, blackhole]
ops:
  - op: api.datacopy
    unpack_src_format: Bfp8_b
    num_faces_r_dim: 1
    configured_num_faces: 4
    face_r_dim: 16
