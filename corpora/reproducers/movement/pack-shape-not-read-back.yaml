llkfuzz: 1
# The packer's read-back compares formats, and no geometry.
arch: [wormhole, blackhole]
ops:
  - op: api.pack
    face_r_dim: 8
    num_faces_r_dim: 1
    configured_face_r_dim: 16
    configured_num_faces: 4
