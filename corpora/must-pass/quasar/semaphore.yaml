llkfuzz: 1
# semaphore on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-36(index max)
unspecified: # silent, but for the threads and values that are given
