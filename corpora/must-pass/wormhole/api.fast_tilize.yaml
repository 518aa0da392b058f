llkfuzz: 1
# api.fast_tilize on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_pack_dst_format pack_dst_format)
  - V-CFG-6(configured_pack_src_format pack_src_format pack_dst_format is_fp32_dest_acc_en)
  - V-FAST-2(face_r_dim)
  - V-FAST-10(dst_index unit_dim num_units num_faces unpack_dst_format)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-FAST-11(dst_index unit_dim num_units num_faces unpack_dst_format is_fp32_dest_acc_en)
    math:
      - {dst_index: [4, 7, 8]}
    pack:
      - {pack_src_format: [Float16_b, Float16, Tf32], dst_index: 8}
      - {pack_src_format: [Float32, Tf32], dst_index: [4, 7, 8]}
