llkfuzz: 1
# UNDEFINED [T-UB-5] in unpack_untilize
# The UNPACR that hands over a bank reads one tile past the block, and so past L1 when the block ends there.
arch: blackhole
ops:
  - op: unpack_untilize
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: Float32
    unpack_dst_format: Float16_b
    pack_src_format: Float16_b
    pack_dst_format: Float16_b
    face_r_dim: 1
    block_tile_cols: 2
    address: l1_end-8192
    output_address: 0x80000
