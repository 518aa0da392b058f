llkfuzz: 1
# dest_copy on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-DEST-2(format)
unspecified: # silent, but for the threads and values that are given
