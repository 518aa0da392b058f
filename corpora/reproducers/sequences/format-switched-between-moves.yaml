llkfuzz: 1
# Moves of 32-bit data switch the FPU's formats with no stall, and no page says when a move reads them.
arch: wormhole
ops:
  - op: transpose_dest
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_to_dest: false
    is_32bit: true
    transpose_of_faces: false
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
