llkfuzz: 1
# An out-of-order pack may write past its circular buffer.
arch: [wormhole, blackhole]
ops:
  - op: api.circular_buffer
    output_pages: 4
    output_tile_index: 4
