llkfuzz: 1
# ReLU takes the top bit of a UInt32 for a sign.
arch: [wormhole, blackhole]
ops:
  - op: pack
    is_fp32_dest_acc_en: true
    unpack_src_format: UInt32
    pack_src_format: UInt32
    relu_type: ZERO_RELU
