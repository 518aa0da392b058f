llkfuzz: 1
# unpack_untilize on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-2(face_r_dim)
  - V-FMT-3(unpack_src_format unpack_dst_format =0)
  - V-TILIZE-5(block_tile_cols)
  - V-L1-1(address)
  - V-L1-2(address unpack_src_format =16 =4 block_tile_cols)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-UNTILIZE-2(face_r_dim)
