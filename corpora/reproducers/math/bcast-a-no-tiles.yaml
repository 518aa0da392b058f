llkfuzz: 1
# A broadcast row may be reused on no tiles.
arch: wormhole
ops:
  - op: eltwise_binary_bcast_a
    srca_reuse_count: 0
