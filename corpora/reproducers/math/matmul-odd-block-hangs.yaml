llkfuzz: 1
# A matmul block whose shorter side is odd and above 1 flips to a bank that is never filled.
arch: wormhole
ops:
  - op: matmul
    dst_sync: SyncFull
    ct_dim: 3
    rt_dim: 3
