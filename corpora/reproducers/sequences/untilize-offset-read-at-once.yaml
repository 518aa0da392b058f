llkfuzz: 1
# The UNPACR that gives the bank follows the MOP's last write of the offset with no instruction between.
arch: blackhole
ops:
  - op: unpack_untilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 1
    block_tile_cols: 1
    address: 0x40000
    output_address: 0x80000
