llkfuzz: 1
# The packer accepts a Float16 source format with a 32-bit Dest.
arch: wormhole
ops:
  - op: datacopy
    is_fp32_dest_acc_en: true
    pack_src_format: Float16
    pack_dst_format: Float16
