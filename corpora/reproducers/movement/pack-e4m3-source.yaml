llkfuzz: 1
# Fp8_e4m3 may be packed from a source whose datums are not 16 bits wide.
arch: blackhole
ops:
  - op: datacopy
    is_fp32_dest_acc_en: true
    pack_src_format: Float32
    pack_dst_format: Fp8_e4m3
