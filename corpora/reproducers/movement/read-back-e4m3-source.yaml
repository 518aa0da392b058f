llkfuzz: 1
# For Fp8_e4m3 the packer's read-back cannot tell which 16-bit float it was configured to read.
arch: blackhole
ops:
  - op: api.pack
    is_fp32_dest_acc_en: false
    pack_src_format: Float16_b
    pack_dst_format: Fp8_e4m3
    configured_pack_src_format: Float16
    configured_pack_dst_format: Fp8_e4m3
