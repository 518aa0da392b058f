llkfuzz: 1
# In a 16-bit Dest, mul_binary_tile gives 0 for an infinity times zero.
arch: [wormhole, blackhole]
ops:
  - op: sfpu.mul_binary
    is_fp32_dest_acc_en: false
