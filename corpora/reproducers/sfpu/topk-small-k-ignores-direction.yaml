llkfuzz: 1
# With K of 4 or 8, topk_local_sort ignores the direction.
arch: [wormhole, blackhole]
ops:
  - op: sfpu.topk_local_sort
    format: Float16_b
