llkfuzz: 1
# api.circular_buffer on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CB-2(pages first_pop second_pop)
  - V-CB-3(pages first_pop second_pop tile_index)
  - V-CB-2(output_pages first_push second_push)
  - V-CB-3(output_pages first_push second_push output_tile_index)
unspecified: # silent, but for the threads and values that are given
