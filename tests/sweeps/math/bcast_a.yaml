llkfuzz: 1
# What Tenstorrent's test_unpack_a_bcast_eltwise.py covers.
arch: wormhole
ops:
  - op: eltwise_binary_bcast_a
    eltwise_binary_type: [ELWADD, ELWSUB, ELWMUL]
    srca_reuse_count: [2, 4, 8]
