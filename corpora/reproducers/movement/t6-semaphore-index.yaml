llkfuzz: 1
# The Tensix forms of the semaphore calls take any index.
arch: [wormhole, blackhole]
ops:
  - op: t6_semaphore
    index: 8
