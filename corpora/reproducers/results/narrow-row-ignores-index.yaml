llkfuzz: 1
# An untilize of narrow rows ignores its Dest index.
arch: wormhole
ops:
  - op: pack_untilize
    narrow_row: true
    row_num_datums: 16
    dst_index: 1
