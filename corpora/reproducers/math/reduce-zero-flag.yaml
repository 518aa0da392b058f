llkfuzz: 1
# A reduction does not check the zero flag that its init set.
arch: [wormhole, blackhole]
ops:
  - op: reduce
    preserve_zero_flag: after_init
