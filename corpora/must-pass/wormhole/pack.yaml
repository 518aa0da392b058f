llkfuzz: 1
# pack on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces_r_dim num_faces_c_dim)
  - V-TILE-2(face_r_dim)
  - V-PACK-1(pack_mode)
  - V-PACK-3(num_tiles dst_sync is_fp32_dest_acc_en)
  - V-PACK-6(num_tiles pack_mode num_faces_r_dim num_faces_c_dim)
  - V-PACK-8(relu_type relu_threshold)
  - V-PACK-9(l1_acc)
  - V-L1-1(output_address)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-4(face_r_dim num_faces_r_dim num_faces_c_dim)
    unpack:
      - {}
    pack:
      - {num_tiles: [2, 3, 4, 5, 8, 9, 16]}
  - breaks: V-PACK-2(pack_mode face_r_dim num_faces_r_dim num_faces_c_dim pack_dst_format)
  - breaks: V-PACK-10(l1_acc pack_dst_format)
