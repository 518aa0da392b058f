llkfuzz: 1
# pack_untilize on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-TILE-1(num_faces =1)
  - V-TILE-2(face_r_dim)
  - V-UNTILIZE-1(pack_dst_format)
  - V-UNTILIZE-3(block_ct_dim full_ct_dim)
  - V-UNTILIZE-8(narrow_row row_num_datums)
  - V-UNTILIZE-9(narrow_row row_num_datums pack_dst_format)
  - V-UNTILIZE-5(dense num_faces)
  - V-UNTILIZE-6(dense block_ct_dim narrow_row)
  - V-L1-1(output_address)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-TILE-5(face_r_dim num_faces)
    unpack:
      - {}
  - breaks: V-UNTILIZE-10(narrow_row row_num_datums)
  - breaks: V-UNTILIZE-11(narrow_row =0 dense full_ct_dim)
  - breaks: V-UNTILIZE-12(narrow_row =0 dense face_r_dim num_faces =1)
refusals: # each of these functions refuses the case
  - {with: {num_faces: 0}, pack: [_llk_pack_untilize_init_, _llk_pack_untilize_mop_config_, _llk_pack_untilize_]}
  - {with: {block_ct_dim: 2, full_ct_dim: 2, dense: true, num_faces: 1}, pack: [_llk_pack_untilize_init_, _llk_pack_untilize_mop_config_, _llk_pack_untilize_]}
  - {with: {num_faces: 3}, pack: [_llk_pack_untilize_init_, _llk_pack_untilize_mop_config_, _llk_pack_untilize_]}
  - {with: {block_ct_dim: 2, full_ct_dim: 2, dense: true}, pack: [_llk_pack_untilize_init_, _llk_pack_untilize_mop_config_, _llk_pack_untilize_]}
  - {with: {face_r_dim: 1}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {num_faces: 5}, pack: [_llk_pack_untilize_init_, _llk_pack_untilize_mop_config_, _llk_pack_untilize_]}
  - {with: {face_r_dim: 2}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 4}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {face_r_dim: 8}, unpack: [_llk_unpack_A_init_, _llk_unpack_A_mop_config_]}
  - {with: {num_faces: 8}, pack: [_llk_pack_untilize_init_, _llk_pack_untilize_mop_config_, _llk_pack_untilize_]}
