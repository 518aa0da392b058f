llkfuzz: 1
# Math's capacity assert loads Dest's width without waiting for the instruction that sets it.
arch: [wormhole, blackhole]
ops:
  - op: api.datacopy
    is_fp32_dest_acc_en: true
