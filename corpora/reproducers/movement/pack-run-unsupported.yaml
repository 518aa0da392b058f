llkfuzz: 1
# The packer accepts no tiles, or several where it can pack only one.
arch: blackhole
ops:
  - op: pack
    num_tiles: 0
  - op: pack
    num_tiles: 2
    num_faces_r_dim: 1
  - op: pack
    num_tiles: 2
    pack_dst_format: Bfp8_b
