llkfuzz: 1
# From its ninth tile on, a matmul's run of unpacks takes the other context's address.
arch: [wormhole, blackhole]
ops:
  - op: matmul
    dst_sync: SyncFull
    ct_dim: 16
    kt_dim: 2
