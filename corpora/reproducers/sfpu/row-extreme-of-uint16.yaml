llkfuzz: 1
# The maximum or minimum of UInt16 rows over several tiles is stored in the half that the packer does not read.
arch: blackhole
ops:
  - op: sfpu.reduce_max.uint16_rows
    disable_sfploadmacro: false
