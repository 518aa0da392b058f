llkfuzz: 1
# What Tenstorrent's test_eltwise_unary_datacopy.py and test_dest_copy.py cover on Blackhole alone.
arch: blackhole
ops:
  - op: datacopy
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format: Fp8_e4m3
    unpack_dst_format: Fp8_e4m3
    pack_src_format: Float16
    pack_dst_format: [Fp8_e4m3, Float16, Float16_b, Float32]
  - op: datacopy
    is_fp32_dest_acc_en: [false, true]
    unpack_src_format: [Float16_b, Float16, Float32, Bfp8_b]
    pack_dst_format: Fp8_e4m3
  - op: datacopy
    is_fp32_dest_acc_en: true
    unpack_src_format: [Float16_b, Float16, Float32, Bfp8_b]
    pack_src_format: Float16
    pack_dst_format: Float16
  - op: pack
    pack_mode: Tilize
    is_fp32_dest_acc_en: [false, true]
    pack_dst_format: [Float16, Float16_b, Float32, Bfp8_b]
  - op: dest_copy
    format: [Float32, Float16, Float16_b, Int32, UInt32, UInt16, Int8, UInt8]
