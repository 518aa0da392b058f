llkfuzz: 1
# The reconfigure of llk_api sizes the exponents of short faces as if they had 16 rows.
arch: blackhole
ops:
  - op: api.reconfigure
    pack_dst_format: Bfp8_b
    face_r_dim: 8
    num_faces: 2
