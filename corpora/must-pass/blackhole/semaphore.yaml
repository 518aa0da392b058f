llkfuzz: 1
# semaphore on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-SEM-1(index)
  - V-SEM-2(posts)
  - V-SEM-3(posts gets index)
unspecified: # silent, but for the threads and values that are given
