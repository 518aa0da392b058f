llkfuzz: 1
# copy_dest_values<Float16_b> moves 16-bit rows of a 32-bit Dest.
arch: [wormhole, blackhole]
ops:
  - op: sfpu.copy_dest_values
    format: Float16_b
    is_fp32_dest_acc_en: true
