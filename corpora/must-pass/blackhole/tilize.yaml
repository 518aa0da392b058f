llkfuzz: 1
# tilize on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces =1)
  - V-TILE-2(face_r_dim)
  - V-FMT-1(unpack_src_format unpack_dst_format)
  - V-FMT-3(unpack_src_format unpack_dst_format =1)
  - V-TILIZE-1(unpack_src_format)
  - V-TILIZE-2(num_faces narrow_tile)
  - V-TILIZE-3(=1 num_faces narrow_tile)
  - V-TILIZE-4(=1 num_faces narrow_tile unpack_src_format)
  - V-TILIZE-5(ct_dim)
  - V-TILIZE-6(=1 num_faces narrow_tile unpack_src_format ct_dim =0)
  - V-TILIZE-7(=1 num_faces narrow_tile unpack_src_format ct_dim =0 face_r_dim address)
  - V-L1-1(address)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-5(face_r_dim num_faces)
    pack:
      - {unpack_src_format: [Float16_b, Float16, Float32, Int32, UInt32, UInt16], face_r_dim: 1}
  - breaks: V-FMT-2(unpack_src_format unpack_dst_format)
    unpack:
      - {unpack_src_format: [Lf8, Fp8_e4m3, Int32, UInt32, Int8]}
  - breaks: V-TILIZE-8(num_tiles ct_dim)
  - breaks: V-TILIZE-10(=1 num_faces narrow_tile pack_dst_format)
