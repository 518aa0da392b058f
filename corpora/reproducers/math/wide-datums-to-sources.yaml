llkfuzz: 1
# Ops of two operands accept formats that only Dest can hold.
arch: [wormhole, blackhole]
ops:
  - op: api.eltwise_binary
    is_fp32_dest_acc_en: true
    unpack_src_format_a: Float32
    unpack_dst_format_a: Float32
