llkfuzz: 1
# The single-operand unpack gives four banks where a sum of rows takes one.
arch: [wormhole, blackhole]
ops:
  - op: unpack_reduce
    pool_type: SUM
    reduce_dim: REDUCE_ROW
