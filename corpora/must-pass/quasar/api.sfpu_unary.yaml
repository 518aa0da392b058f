llkfuzz: 1
# api.sfpu_unary on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-96(vector_mode)
  - V-QSR-98(vector_mode dst_tile_shape)
  - V-QSR-95(dst_index_in0 dst_sync is_fp32_dest_acc_en dst_tile_shape)
  - V-QSR-97(on_pack_thread)
unspecified: # silent, but for the threads and values that are given
