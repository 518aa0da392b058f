llkfuzz: 1
# Reduce, and matmul by direct indexing, check the count of faces and not their grid: four faces in a line pass for
# 32x32. Reduce on the math thread also takes four short faces.
arch: quasar
ops:
  - op: reduce
    num_faces_r_dim: 1
    num_faces_c_dim: 4
