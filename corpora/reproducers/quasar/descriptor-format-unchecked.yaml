llkfuzz: 1
# A descriptor takes formats that L1 cannot hold (the paired ones, UInt16), and microscaled tiles that are not square,
# which Tenstorrent's tile_constants.py rules out.
arch: quasar
ops:
  - op: descriptor
    format: MxFp4_2x_B
