llkfuzz: 1
# api.pack_untilize on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-82(block_ct_dim full_ct_dim)
  - V-QSR-44(other_output =0 =0)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-88(face_r_dim num_faces_r_dim num_faces_c_dim)
    pack:
      - {}
  - breaks: V-QSR-91(pack_dst_format)
refusals: # each of these functions refuses the case
  - {with: {face_r_dim: 4, num_faces_r_dim: 1}, pack: [llk_pack_untilize_init, llk_pack_untilize]}
  - {with: {face_r_dim: 8, num_faces_r_dim: 1}, pack: [llk_pack_untilize_init, llk_pack_untilize]}
  - {with: {num_faces_r_dim: 1, num_faces_c_dim: 1}, pack: [llk_pack_untilize_init, llk_pack_untilize]}
  - {with: {num_faces_r_dim: 1}, pack: [llk_pack_untilize_init, llk_pack_untilize]}
  - {with: {num_faces_c_dim: 1}, pack: [llk_pack_untilize_init, llk_pack_untilize]}
