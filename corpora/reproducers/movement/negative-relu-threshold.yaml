llkfuzz: 1
# The packer accepts a negative ReLU threshold.
arch: [wormhole, blackhole]
ops:
  - op: pack
    relu_type: MIN_THRESHOLD_RELU
    relu_threshold: 0xBF80
