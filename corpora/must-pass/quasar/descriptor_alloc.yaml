llkfuzz: 1
# descriptor_alloc on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-33(allocations)
  - V-QSR-34(engine)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {allocations: 0, other_allocations: 1}, unpack: [bfd_current, _configure_buf_desc_table_]}
