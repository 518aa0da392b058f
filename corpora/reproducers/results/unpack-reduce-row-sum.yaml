llkfuzz: 1
# The single-operand unpack does not swap its operands, as a sum of rows needs.
arch: wormhole
ops:
  - op: unpack_reduce
    reduce_dim: REDUCE_ROW
    num_faces: 2
