llkfuzz: 1
# Math and pack both write the packer's Read_32b_data, and only the mailbox barrier orders them.
arch: wormhole
ops:
  - op: dest_width
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unread_by_unpack: false
    unread_from_unpack: false
    unread_from_pack: false
    unread_by_pack: false
    dst_index: 0
