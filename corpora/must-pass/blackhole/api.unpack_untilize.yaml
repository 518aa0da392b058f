llkfuzz: 1
# api.unpack_untilize on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_src_format unpack_src_format)
  - V-CFG-2(configured_dst_format unpack_dst_format unpack_src_format)
  - V-CB-1(=0 pages block_tile_cols =1)
unspecified: # silent, but for the threads and values that are given
