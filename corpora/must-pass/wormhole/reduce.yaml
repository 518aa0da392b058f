llkfuzz: 1
# reduce on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-3(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-RED-1(pool_type)
  - V-ZERO-1(preserve_zero_flag)
  - V-L1-1(address_a)
  - V-L1-1(address_b)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
    math:
      - {}
  - breaks: V-RED-3(is_int_fpu_en unpack_dst_format_a)
  - breaks: V-RED-4(mask_pack_mode)
    pack:
      - {mask_pack_mode: Tilize}
