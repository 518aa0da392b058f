llkfuzz: 1
# Each tilize init is written for certain shapes, as its comment says, and accepts all. None that is given a block
# compares it with the row.
arch: quasar
ops:
  - op: tilize
    face_r_dim: 8
    num_faces_r_dim: 1
    num_faces_c_dim: 2
