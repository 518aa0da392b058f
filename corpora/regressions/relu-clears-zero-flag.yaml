llkfuzz: 1
# Up to 0.73.1, setting the ReLU mode stores a whole word, and clears the zero flag that a UInt16 operand needs.
arch: wormhole
ops:
  - op: pack
    unpack_src_format: UInt16
    unpack_dst_format: UInt16
    pack_src_format: UInt16
    pack_dst_format: UInt16
    relu_at_configure: false
