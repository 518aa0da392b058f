llkfuzz: 1
# The packer's strides and base are rewritten with no drain, which the audit rules ask for and the ISA may not.
arch: wormhole
ops:
  - op: rare_settings
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    stoch_rnd_mode: None
    dest_tile_offset: 1
