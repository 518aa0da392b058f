llkfuzz: 1
# tilizeA_B on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces =1)
  - V-TILE-2(face_r_dim)
  - V-TILE-2(face_r_dim_b)
  - V-FMT-3(unpack_src_format unpack_dst_format =0)
  - V-TILIZE-1(unpack_src_format)
  - V-TILIZE-5(ct_dim)
  - V-TILIZE-7(=1 num_faces =0 unpack_src_format ct_dim =1 face_r_dim address)
  - V-L1-1(address)
  - V-L1-1(address_b)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-5(face_r_dim num_faces)
    math:
      - {}
  - breaks: V-TILIZE-8(num_tiles ct_dim)
  - breaks: V-TILIZE-12(neginf_srcA zero_srcA zero_srcA_reduce)
  - breaks: V-TILIZE-13(zero_srcA)
