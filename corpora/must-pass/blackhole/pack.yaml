llkfuzz: 1
# pack on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-PACK-3(num_tiles dst_sync is_fp32_dest_acc_en)
  - V-PACK-6(num_tiles pack_mode num_faces_r_dim num_faces_c_dim)
  - V-PACK-7(num_tiles pack_dst_format)
  - V-PACK-8(relu_type relu_threshold)
  - V-PACK-9(l1_acc)
  - V-L1-1(output_address)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
    pack:
      - {pack_mode: Tilize, face_r_dim: 1}
  - breaks: V-PACK-2(pack_mode face_r_dim num_faces_r_dim num_faces_c_dim pack_dst_format)
    pack:
      - {pack_mode: Tilize, face_r_dim: 1}
  - breaks: V-PACK-4(num_tiles dst_sync is_fp32_dest_acc_en)
    pack:
      - {is_fp32_dest_acc_en: false, pack_src_format: [Float16_b, Float16]}
      - {pack_src_format: Float32}
  - breaks: V-PACK-10(l1_acc pack_dst_format)
