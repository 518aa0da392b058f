llkfuzz: 1
# t6_semaphore on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-SEM-1(index)
unspecified: # silent, but for the threads and values that are given
