llkfuzz: 1
# A descriptor checks only the square of the smaller side of its face grid, so 1x3, 1x4 and 2x3 grids pass, as one
# face or as four.
arch: quasar
ops:
  - op: descriptor
    num_faces_r_dim: 1
    num_faces_c_dim: 3
