llkfuzz: 1
# A pack of several tiles is checked only for its first.
arch: [wormhole, blackhole]
ops:
  - op: api.pack
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    num_tiles: 2
    dst_index: 7
