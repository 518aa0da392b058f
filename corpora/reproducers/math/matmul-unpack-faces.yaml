llkfuzz: 1
# Matmul's unpack init checks neither its partial-face flags nor, without them, the face rows.
arch: [wormhole, blackhole]
ops:
  - op: matmul
    face_r_dim_a: 8
    num_faces_r_dim_a: 1
    num_faces_c_dim_a: 2
    unpB_partial_face: false
