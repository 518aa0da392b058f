llkfuzz: 1
# tilizeA_B on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces =1)
  - V-TILE-2(face_r_dim)
  - V-TILE-2(face_r_dim_b)
  - V-FMT-3(unpack_src_format unpack_dst_format =0)
  - V-TILIZE-1(unpack_src_format)
  - V-TILIZE-2(num_faces narrow_tile)
  - V-TILIZE-5(ct_dim)
  - V-TILIZE-6(=1 num_faces narrow_tile unpack_src_format ct_dim =1)
  - V-TILIZE-7(=1 num_faces narrow_tile unpack_src_format ct_dim =1 face_r_dim address)
  - V-TILIZE-14(=1 num_faces narrow_tile zero_srcA)
  - V-L1-1(address)
  - V-L1-1(address_b)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-5(face_r_dim num_faces)
    math:
      - {zero_srcA: false}
  - breaks: V-TILIZE-8(num_tiles ct_dim)
  - breaks: V-TILIZE-9(=1 num_faces narrow_tile face_r_dim)
    math:
      - {}
  - breaks: V-TILIZE-12(neginf_srcA zero_srcA zero_srcA_reduce)
refusals: # each of these functions refuses the case
  - {with: {num_faces: 0}, unpack: [_llk_unpack_tilizeA_B_init_, _llk_unpack_tilizeA_B_mop_config_, _llk_unpack_tilizeA_B_]}
  - {with: {dst_sync: SyncFull, neginf_srcA: true, reload_srcB: true, pack_src_format: Tf32, pack_dst_format: Lf8, num_faces: 0, narrow_tile: true, ct_dim: 1024, num_tiles: 3, address: l1_end-131072}, unpack: [_llk_unpack_tilizeA_B_init_, _llk_unpack_tilizeA_B_mop_config_, _llk_unpack_tilizeA_B_, _llk_unpack_configure_addresses_]}
  - {with: {num_faces: 3}, unpack: [_llk_unpack_tilizeA_B_init_, _llk_unpack_tilizeA_B_mop_config_, _llk_unpack_tilizeA_B_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, neginf_srcA: true, unpack_src_format: Float16, unpack_dst_format: Float16, pack_dst_format: Lf8, num_faces: 3, narrow_tile: true, ct_dim: 512, num_tiles: 3, address: l1_end-131072}, unpack: [_llk_unpack_tilizeA_B_init_, _llk_unpack_tilizeA_B_mop_config_, _llk_unpack_tilizeA_B_, _llk_unpack_configure_addresses_]}
  - {with: {num_faces: 5}, unpack: [_llk_unpack_tilizeA_B_init_, _llk_unpack_tilizeA_B_mop_config_, _llk_unpack_tilizeA_B_]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, neginf_srcA: true, reload_srcB: true, pack_dst_format: Lf8, num_faces: 5, narrow_tile: true, ct_dim: 1024, address: l1_end-131072}, unpack: [_llk_unpack_tilizeA_B_init_, _llk_unpack_tilizeA_B_mop_config_, _llk_unpack_tilizeA_B_, _llk_unpack_configure_addresses_]}
  - {with: {num_faces: 8}, unpack: [_llk_unpack_tilizeA_B_init_, _llk_unpack_tilizeA_B_mop_config_, _llk_unpack_tilizeA_B_]}
  - {with: {is_fp32_dest_acc_en: true, reload_srcB: true, num_faces: 8, ct_dim: 511, num_tiles: 3, address: l1_end-131072}, unpack: [_llk_unpack_tilizeA_B_init_, _llk_unpack_tilizeA_B_mop_config_, _llk_unpack_tilizeA_B_, _llk_unpack_configure_addresses_]}
