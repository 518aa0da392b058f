llkfuzz: 1
# UInt32 does not turn on the integer mode, which a reconfigure to Int8 with skip_int8 then lacks.
arch: [wormhole, blackhole]
ops:
  - op: reconfigure
    is_fp32_dest_acc_en: true
    skip_int8: true
    configured_src_format: UInt32
    unpack_src_format: Int8
