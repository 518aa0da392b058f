llkfuzz: 1
# These functions leave it to their callers to drain the unit that reads what they write.
arch: wormhole
ops:
  - op: rare_settings
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    stoch_rnd_mode: Pack
    dest_tile_offset: 0
