llkfuzz: 1
# datacopy on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-FMT-1(unpack_src_format unpack_dst_format)
  - V-FMT-5(unpack_dst_format is_fp32_dest_acc_en)
  - V-FMT-3(unpack_src_format unpack_dst_format unpack_to_dest)
  - V-FMT-7(pack_src_format pack_dst_format)
  - V-FMT-12(pack_src_format pack_dst_format)
  - V-L1-1(address)
  - V-L1-1(output_address)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
  - breaks: V-FMT-2(unpack_src_format unpack_dst_format)
    unpack:
      - {unpack_src_format: [Lf8, Fp8_e4m3, Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format unpack_dst_format is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-FMT-6(unpack_dst_format is_fp32_dest_acc_en)
  - breaks: V-FMT-8(pack_src_format pack_dst_format)
  - breaks: V-FMT-10(pack_src_format is_fp32_dest_acc_en)
