llkfuzz: 1
# A tilize into Dest stores its address in the first config context, even while a matmul is still using that one.
arch: wormhole
ops:
  - {op: matmul, is_fp32_dest_acc_en: true}
  - op: tilize
    is_fp32_dest_acc_en: true
    unpack_src_format: Float32
    unpack_dst_format: Float32
    follows: new_section
