llkfuzz: 1
# An untilize of part of a row leaves the packer's row counter set, and a pack of several tiles never clears it.
arch: wormhole
ops:
  - {op: pack_untilize, block_ct_dim: 1, full_ct_dim: 2, row_num_datums: 32}
  - {op: pack, num_tiles: 2, follows: new_section}
