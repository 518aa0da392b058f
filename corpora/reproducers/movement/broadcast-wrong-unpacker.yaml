llkfuzz: 1
# Two forms of broadcast give the tile's address to unpacker A, and then read with unpacker B.
arch: [wormhole, blackhole]
ops:
  - op: unpack_A
    broadcast: SCALAR
    unpack_to_dest: true
    unpack_dst_format: Float16_b
  - op: unpack_A
    broadcast: ROW
    acc_to_dest: false
    binary_reuse_dest: DEST_TO_SRCB
