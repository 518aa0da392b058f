llkfuzz: 1
# The packer's format predicate accepts pairs that its last conversion cannot make.
arch: [wormhole, blackhole]
ops:
  - op: datacopy
    is_fp32_dest_acc_en: true
    pack_src_format: Float32
    pack_dst_format: [Int32, Tf32]
  - op: datacopy
    pack_src_format: Bfp4_b
    pack_dst_format: Bfp4_b
