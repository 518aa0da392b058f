llkfuzz: 1
# The packer's Dest capacity follows its source format, not Dest's width.
arch: [wormhole, blackhole]
ops:
  - op: api.datacopy
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    pack_src_format: Float16_b
    dst_index: 4
  - op: api.datacopy
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    pack_src_format: Tf32
    dst_index: 4
