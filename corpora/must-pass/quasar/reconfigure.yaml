llkfuzz: 1
# reconfigure on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-11(unpack_src_format unpack_dst_format =0)
  - V-QSR-16(pack_src_format pack_dst_format)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-12(unpack_src_format unpack_dst_format =0)
    unpack:
      - {unpack_src_format: Int4, unpack_dst_format: UInt8}
  - breaks: V-QSR-13(unpack_dst_format)
  - breaks: V-QSR-17(pack_src_format pack_dst_format)
