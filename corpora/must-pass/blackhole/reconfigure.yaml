llkfuzz: 1
# reconfigure on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_a =1)
  - V-FMT-1(unpack_src_format_a unpack_dst_format_a)
  - V-FMT-5(unpack_dst_format_a is_fp32_dest_acc_en)
  - V-TILE-1(num_faces_b =1)
  - V-FMT-1(unpack_src_format_b unpack_dst_format_b)
  - V-FMT-5(unpack_dst_format_b is_fp32_dest_acc_en)
  - V-FMT-7(pack_src_format pack_dst_format)
  - V-FMT-12(pack_src_format pack_dst_format)
  - V-CFG-12(reduce_mask)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-FMT-2(unpack_src_format_a unpack_dst_format_a)
    unpack:
      - {unpack_src_format_a: [Lf8, Fp8_e4m3, Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format_a unpack_dst_format_a is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-FMT-6(unpack_dst_format_a is_fp32_dest_acc_en)
    unpack:
      - {unpack_src_format_a: Int32}
    math:
      - {unpack_src_format_a: Int32}
  - breaks: V-FMT-2(unpack_src_format_b unpack_dst_format_b)
    unpack:
      - {unpack_src_format_b: [Lf8, Fp8_e4m3, Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format_b unpack_dst_format_b is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-FMT-6(unpack_dst_format_b is_fp32_dest_acc_en)
    unpack:
      - {unpack_src_format_b: Int32}
    math:
      - {unpack_src_format_b: Int32}
  - breaks: V-FMT-8(pack_src_format pack_dst_format)
  - breaks: V-FMT-10(pack_src_format is_fp32_dest_acc_en)
