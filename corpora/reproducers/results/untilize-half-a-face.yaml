llkfuzz: 1
# The packer untilizes only the first 8 rows of a 16x16 tile.
arch: wormhole
ops:
  - op: pack_untilize
    num_faces: 1
