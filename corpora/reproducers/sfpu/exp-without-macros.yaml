llkfuzz: 1
# Without SFPLOADMACRO, the approximate exp reads a multiply-add too early.
arch: wormhole
ops:
  - op: sfpu.exp
    format: Float32
    approx: true
    disable_sfploadmacro: true
