llkfuzz: 1
# llk_api unpacks MxFp4 as MxFp4_2x_B for a matmul, so Dest holds Float16_b, and the packer reads it as Float16.
arch: quasar
ops:
  - op: api.matmul
    unpack_src_format_a: MxFp4
    unpack_dst_format_a: Float16
    unpack_src_format_b: MxFp4
    unpack_dst_format_b: Float16
    pack_src_format: Float16
