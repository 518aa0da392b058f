llkfuzz: 1
# InputClamping::None also takes the clamp from the exp that is not approximate.
arch: wormhole
ops:
  - op: sfpu.exp.unclamped
    is_fp32_dest_acc_en: false
    approx: false
    disable_sfploadmacro: false
