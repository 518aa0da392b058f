llkfuzz: 1
# A partial face in a block format is always packed as two.
arch: wormhole
ops:
  - op: datacopy
    pack_dst_format: Bfp8_b
    face_r_dim: 8
    num_faces: 1
