llkfuzz: 1
# unpack_reduce on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-RED-1(pool_type)
  - V-L1-1(address_a)
unspecified: # silent, but for the threads and values that are given
