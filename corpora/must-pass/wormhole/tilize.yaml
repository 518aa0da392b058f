llkfuzz: 1
# tilize on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces =1)
  - V-TILE-2(face_r_dim)
  - V-FMT-1(unpack_src_format unpack_dst_format)
  - V-FMT-3(unpack_src_format unpack_dst_format =1)
  - V-TILIZE-1(unpack_src_format)
  - V-TILIZE-2(num_faces narrow_tile)
  - V-TILIZE-5(ct_dim)
  - V-TILIZE-6(=1 num_faces narrow_tile unpack_src_format ct_dim =0)
  - V-TILIZE-7(=1 num_faces narrow_tile unpack_src_format ct_dim =0 face_r_dim address)
  - V-L1-1(address)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-5(face_r_dim num_faces)
  - breaks: V-FMT-2(unpack_src_format unpack_dst_format)
    unpack:
      - {unpack_src_format: [Int32, UInt32, Int8]}
  - breaks: V-TILIZE-8(num_tiles ct_dim)
  - breaks: V-TILIZE-9(=1 num_faces narrow_tile face_r_dim)
