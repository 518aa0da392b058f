llkfuzz: 1
# An init takes a buffer whose register format is not the one that the unit was configured for. Wormhole and Blackhole
# read the registers back here.
arch: quasar
ops:
  - op: api.datacopy
    unpack_dst_format: Float16_b
    configured_dst_format: Float16
