llkfuzz: 1
# Without SFPLOADMACRO, the 32-bit reciprocal swaps a multiply-add too early.
arch: blackhole
ops:
  - op: sfpu.recip
    format: Float32
    approx: false
    disable_sfploadmacro: true
