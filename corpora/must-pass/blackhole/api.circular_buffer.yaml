llkfuzz: 1
# api.circular_buffer on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CB-2(pages first_pop second_pop)
  - V-CB-3(pages first_pop second_pop tile_index)
  - V-CB-2(output_pages first_push second_push)
  - V-CB-3(output_pages first_push second_push output_tile_index)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {pages: 1, second_pop: 2}, unpack: [llk_pop_tiles, llk_unpack_A]}
  - {with: {pages: 1, first_pop: 3}, unpack: [llk_pop_tiles, llk_unpack_A]}
  - {with: {pages: 1, first_pop: 2, second_pop: 1}, unpack: [llk_pop_tiles, llk_unpack_A]}
  - {with: {pages: 1, first_pop: 1, second_pop: 2}, unpack: [llk_pop_tiles, llk_unpack_A]}
  - {with: {pages: 1, second_pop: 3}, unpack: [llk_pop_tiles, llk_unpack_A]}
  - {with: {first_pop: 8, second_pop: 8}, unpack: [llk_pop_tiles, llk_unpack_A]}
  - {with: {pages: 3, first_pop: 8, second_pop: 8}, unpack: [llk_pop_tiles, llk_unpack_A]}
  - {with: {first_pop: 8, second_pop: 5}, unpack: [llk_pop_tiles, llk_unpack_A]}
  - {with: {first_pop: 4, second_pop: 8}, unpack: [llk_pop_tiles, llk_unpack_A]}
  - {with: {first_pop: 3, second_pop: 8}, unpack: [llk_pop_tiles, llk_unpack_A]}
  - {with: {first_pop: 2, second_pop: 8}, unpack: [llk_pop_tiles, llk_unpack_A]}
