llkfuzz: 1
# api.unpack_reduce on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CB-1(tile_index pages =1 =1)
unspecified: # silent, but for the threads and values that are given
