llkfuzz: 1
# debug_read on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
unspecified: # silent, but for the threads and values that are given
