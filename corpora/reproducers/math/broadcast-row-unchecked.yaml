llkfuzz: 1
# The row of a row broadcast is never checked.
arch: [wormhole, blackhole]
ops:
  - op: eltwise_binary
    broadcast_type: ROW
    bcast_row_idx: 32
