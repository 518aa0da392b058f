llkfuzz: 1
# A buffer may start in the firmware's part of L1, or past its end. is_valid_L1_address is defined for Quasar and
# never called.
arch: quasar
ops:
  - op: descriptor
    address: 0
