llkfuzz: 1
# One pack may be given more tiles than the Dest section holds.
arch: [wormhole, blackhole]
ops:
  - op: pack
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    pack_src_format: Float16_b
    num_tiles: 8
