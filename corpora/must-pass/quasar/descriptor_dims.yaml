llkfuzz: 1
# descriptor_dims on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-1(x_dim)
  - V-TILE-2(y_dim)
  - V-QSR-31(y_dim z_dim)
  - V-QSR-32(access_mode y_dim)
unspecified: # silent, but for the threads and values that are given
