llkfuzz: 1
# For a tile of two faces, the unpack to Dest moves one face. Tenstorrent's sweeps skip these shapes as unsupported, and
# only llk_api refuses them.
arch: quasar
ops:
  - op: datacopy
    unpacker: UNP_DEST
    num_faces_r_dim: 1
    num_faces_c_dim: 2
