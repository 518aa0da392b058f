llkfuzz: 1
# A reconfigure checks its conversion, and the first configure checks nothing: neither the conversion nor the width of
# Dest. Tenstorrent's constraints.py lists both.
arch: quasar
ops:
  - op: api.datacopy
    unpack_src_format: Int8
    unpack_dst_format: Float16_b
