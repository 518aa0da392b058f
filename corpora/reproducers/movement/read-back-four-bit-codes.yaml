llkfuzz: 1
# The read-backs compare four bits of a format, so Int8 passes for UInt8 and Lf8 for Fp8_e4m3.
arch: [wormhole, blackhole]
ops:
  - op: api.datacopy
    is_fp32_dest_acc_en: true
    unpack_src_format: UInt8
    configured_src_format: Int8
    configured_dst_format: Int8
