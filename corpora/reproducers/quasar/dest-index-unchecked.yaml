llkfuzz: 1
# Tiles past the Dest section are written and packed. Only the SFPU macros and the unpack to Dest check an index.
arch: quasar
ops:
  - op: api.datacopy
    dst_sync: SyncHalf
    unpack_to_dest: false
    face_r_dim: 16
    num_faces_r_dim: 2
    num_faces_c_dim: 2
    dst_index: 8
