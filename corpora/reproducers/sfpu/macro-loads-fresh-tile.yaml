llkfuzz: 1
# A macro that stores to the result's tile loads it first, though it may be undefined.
arch: wormhole
ops:
  - op: sfpu.binary_max
    format: Float16_b
    is_fp32_dest_acc_en: false
    disable_sfploadmacro: false
