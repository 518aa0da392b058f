llkfuzz: 1
# The packer takes any height of face.
arch: [wormhole, blackhole]
ops:
  - op: pack
    face_r_dim: [0, 6, 17]
