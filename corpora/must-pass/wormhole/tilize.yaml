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
refusals: # each of these functions refuses the case
  - {with: {num_faces: 0}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_], pack: [_llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {dst_sync: SyncFull, pack_dst_format: Bfp4, num_faces: 0, narrow_tile: true, ct_dim: 511, num_tiles: 2, dst_index: 4, address: l1_end-131072}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_, _llk_unpack_configure_single_address_]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Bfp8, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {num_faces: 3}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_], pack: [_llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Bfp4, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {unpack_src_format: UInt16, unpack_dst_format: UInt16, pack_src_format: UInt16, pack_dst_format: UInt16, num_faces: 3, narrow_tile: true, ct_dim: 1024, dst_index: 1, address: l1_end-131072, output_address: l1_end-131072}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_, _llk_unpack_configure_single_address_]}
  - {with: {num_faces: 5}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_], pack: [_llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {dst_sync: SyncFull, unpack_src_format: Lf8, unpack_dst_format: Lf8, pack_src_format: Float16, num_faces: 5, ct_dim: 1024, address: l1_end-131072}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_, _llk_unpack_configure_single_address_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: Int32, unpack_dst_format: Int32, pack_src_format: Int32, pack_dst_format: Int32, num_faces: 5, narrow_tile: true, ct_dim: 512, num_tiles: 2, address: l1_end-131072}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_, unpack_tilize_to_dest_impl]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Bfp8_b}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: UInt8, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: UInt32, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {unpack_src_format: Tf32, unpack_dst_format: Bfp2_b}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {num_faces: 8}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_], pack: [_llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, unpack_src_format: Float32, pack_dst_format: Float32, face_r_dim: 8, num_faces: 8, ct_dim: 511, num_tiles: 2, address: l1_end-131072}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_, _llk_unpack_configure_single_address_]}
