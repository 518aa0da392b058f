llkfuzz: 1
# An even transpose flag swaps the faces of a matmul's second operand, and not their datums.
arch: [wormhole, blackhole]
ops:
  - op: matmul
    transpose: 2
