llkfuzz: 1
# pack_rows on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-ROWS-1(num_rows)
  - V-L1-1(output_address)
unspecified: # silent, but for the threads and values that are given
