llkfuzz: 1
# Up to 0.79.0, a broadcast within Dest adds the offset that the last op left, and works on that op's tile.
arch: wormhole
ops:
  - op: datacopy
    is_fp32_dest_acc_en: true
    dst_index: 1
  - op: unpack_A
    is_fp32_dest_acc_en: true
    unpack_to_dest: true
    broadcast: COL
    unpack_src_format: Float32
    unpack_dst_format: Float32
    dst_index: 0
    follows: same_section
