llkfuzz: 1
# Quantising to UInt8 gives the magnitude of a negative value, and not 0.
arch: [wormhole, blackhole]
ops:
  - op: sfpu.quant.to_uint8
    range: ordinary
