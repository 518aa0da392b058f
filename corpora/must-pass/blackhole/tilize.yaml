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
refusals: # each of these functions refuses the case
  - {with: {num_faces: 0}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_, _llk_unpack_tilize_uninit_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {num_faces: 1}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_]}
  - {with: {unpack_src_format: Float16, unpack_dst_format: Float16, pack_src_format: Float16, pack_dst_format: Bfp8_b, face_r_dim: 1, num_faces: 1, dst_index: 1}, pack: [_llk_pack_mop_config_]}
  - {with: {num_faces: 1, narrow_tile: true}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Bfp8, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {dst_sync: SyncFull, pack_dst_format: Bfp2, face_r_dim: 1, num_faces: 1, narrow_tile: true, dst_index: 8}, pack: [_llk_pack_mop_config_]}
  - {with: {num_faces: 3}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_, _llk_unpack_tilize_uninit_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Bfp4, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {num_faces: 5}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_, _llk_unpack_tilize_uninit_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_init_, _llk_pack_mop_config_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, unpack_src_format: UInt32, unpack_dst_format: UInt32, pack_src_format: Int32, pack_dst_format: Int32, num_faces: 5, narrow_tile: true, address: l1_start}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Bfp8_b}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: Int32, unpack_dst_format: Int32, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 1, num_faces: 8, narrow_tile: true, output_address: l1_end-131072}, math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_, get_dest_index_in_faces]}
  - {with: {unpack_src_format: Tf32, unpack_dst_format: Fp8_e4m3, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {is_fp32_dest_acc_en: true, unpack_src_format: Float32, unpack_dst_format: UInt8, pack_src_format: Int32, pack_dst_format: Int32}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Fp8_e4m3, pack_src_format: Float16}, unpack: [configure_unpack_AB, _llk_unpack_tilize_init_]}
  - {with: {num_faces: 8}, unpack: [_llk_unpack_tilize_init_, _llk_unpack_tilize_, _llk_unpack_tilize_uninit_], math: [_llk_math_eltwise_unary_datacopy_init_, _llk_math_eltwise_unary_datacopy_], pack: [_llk_pack_init_, _llk_pack_mop_config_]}
