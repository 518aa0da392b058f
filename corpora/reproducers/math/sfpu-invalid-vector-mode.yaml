llkfuzz: 1
# The SFPU's dispatch takes the vector mode Invalid for None.
arch: [wormhole, blackhole]
ops:
  - op: api.sfpu
    vector_mode: Invalid
