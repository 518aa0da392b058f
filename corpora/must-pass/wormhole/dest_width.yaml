llkfuzz: 1
# dest_width on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-SYNC-1(unread_by_unpack)
  - V-SYNC-1(unread_from_unpack)
  - V-SYNC-1(unread_from_pack)
  - V-SYNC-1(unread_by_pack)
unspecified: # silent, but for the threads and values that are given
