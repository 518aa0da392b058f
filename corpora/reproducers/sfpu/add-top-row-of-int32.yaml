llkfuzz: 1
# add_top_row reads Int32 as sign and magnitude.
arch: wormhole
ops:
  - op: sfpu.add_top_row
    format: Int32
