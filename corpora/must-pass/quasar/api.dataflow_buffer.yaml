llkfuzz: 1
# api.dataflow_buffer on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-37(pack_transfer)
  - V-QSR-37(unpack_transfer)
  - V-QSR-38(reserved_tiles block_size)
  - V-QSR-38(pushed_tiles block_size)
  - V-QSR-38(waited_tiles block_size)
  - V-QSR-38(popped_tiles block_size)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-39(pushed_tiles reserved_tiles block_size)
  - breaks: V-QSR-39(popped_tiles waited_tiles block_size)
