llkfuzz: 1
# The packer completes a short output with zeros, which land past its end.
arch: blackhole
ops:
  - op: datacopy
    pack_dst_format: Bfp8_b
    face_r_dim: 1
    num_faces: 2
