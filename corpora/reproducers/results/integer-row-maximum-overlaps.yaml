llkfuzz: 1
# An integer maximum of rows narrows its lower faces' result into 16-bit rows, which lie in its own 32-bit tile.
arch: [wormhole, blackhole]
ops:
  - op: reduce
    is_fp32_dest_acc_en: true
    pool_type: MAX
    reduce_dim: REDUCE_ROW
    is_int_fpu_en: true
    unpack_src_format_a: Int8
    unpack_dst_format_a: Int8
    unpack_src_format_b: UInt16
    unpack_dst_format_b: UInt16
    pack_src_format: Int32
    pack_dst_format: Int32
    num_faces_c_dim: 1
