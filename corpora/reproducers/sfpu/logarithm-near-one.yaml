llkfuzz: 1
# power_binary_tile and xlogy_binary_tile multiply up the error of a cubic logarithm.
arch: [wormhole, blackhole]
ops:
  - op: sfpu.xlogy_binary
    format: Float32
