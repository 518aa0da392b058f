llkfuzz: 1
# What the checks find in tests of the pinned release's own suite, which pass all the same.
pinned: true
waivers:
  - reason: The tests' barrier counts arrivals on a semaphore whose maximum is 1. It only polls, so the maximum has no part.
    tracked: docs/suite.md
    covers:
      - verdict: UNDEFINED
        rule: T-UB-2
        class: a semaphore is posted at its maximum
        kernel: tt_metal/tt-llk/tests/helpers/include/barrier.h
