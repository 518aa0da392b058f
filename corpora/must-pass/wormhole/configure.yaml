llkfuzz: 1
# configure on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_a =1)
  - V-TILE-1(num_faces_b =1)
  - V-FMT-1(unpack_src_format_a unpack_dst_format_a)
  - V-FMT-1(unpack_src_format_b unpack_dst_format_b)
  - V-L1-2(address_a unpack_src_format_a face_r_dim_a num_faces_a =1)
  - V-L1-2(output_address pack_dst_format face_r_dim_a num_faces_a =1)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-5(face_r_dim_a num_faces_a)
    unpack:
      - {}
  - breaks: V-TILE-5(face_r_dim_b num_faces_b)
  - breaks: V-FMT-2(unpack_src_format_a unpack_dst_format_a)
    unpack:
      - {unpack_src_format_a: [Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format_a unpack_dst_format_a is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-FMT-2(unpack_src_format_b unpack_dst_format_b)
    unpack:
      - {unpack_src_format_b: [Int32, UInt32, Int8]}
  - breaks: V-FMT-4(unpack_src_format_b unpack_dst_format_b is_fp32_dest_acc_en)
    unpack:
      - {}
  - breaks: V-CFG-8(unpack_dst_format_a unpack_dst_format_b is_fp32_dest_acc_en)
