llkfuzz: 1
# Several SFPU functions take minus zero for a number other than zero.
arch: [wormhole, blackhole]
ops:
  - op: sfpu.where
    format: Float32
    disable_sfploadmacro: false
    range: zero
