llkfuzz: 1
# Welford's dispatch never checks its Dest index.
arch: [wormhole, blackhole]
ops:
  - op: sfpu_welfords
    dst_index: 8
    dst_sync: SyncHalf
