llkfuzz: 1
# A unary row broadcast writes 16-bit rows into a 32-bit Dest.
arch: [wormhole, blackhole]
ops:
  - op: unpack_A
    is_fp32_dest_acc_en: true
    broadcast: ROW
    unpack_src_format: Float16
