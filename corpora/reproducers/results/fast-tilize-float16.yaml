llkfuzz: 1
# Fast tilize moves Float16 registers under a config bank that names no format.
arch: wormhole
ops:
  - op: fast_tilize
    is_fp32_dest_acc_en: true
    unpack_src_format: Float32
    unpack_dst_format: Float16
