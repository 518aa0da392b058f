llkfuzz: 1
# api.matmul_column_stride on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-MM-13(page_size stride_tiles)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-MM-14(stride_tiles)
    unpack:
      - {}
