llkfuzz: 1
# Accumulation in L1 takes any number, and 2 turns it off.
arch: [wormhole, blackhole]
ops:
  - op: pack
    l1_acc: 2
