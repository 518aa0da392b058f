llkfuzz: 1
# The SFPU macros check the index for a small tile, and the vector mode still walks the faces of a full one. So RC on
# the last 32x16 tile of Dest passes, and runs off its end.
arch: quasar
ops:
  - op: api.sfpu_unary
    dst_sync: SyncFull
    dst_tile_shape: Tile32x16
    vector_mode: RC
    dst_index_in0: 31
