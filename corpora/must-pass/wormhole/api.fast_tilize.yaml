llkfuzz: 1
# api.fast_tilize on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_pack_dst_format pack_dst_format)
  - V-CFG-6(configured_pack_src_format pack_src_format pack_dst_format is_fp32_dest_acc_en)
  - V-FAST-2(face_r_dim)
  - V-FAST-10(dst_index unit_dim num_units num_faces unpack_dst_format)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-FAST-11(dst_index unit_dim num_units num_faces unpack_dst_format is_fp32_dest_acc_en)
    math:
      - {dst_index: [4, 7, 8]}
    pack:
      - {pack_src_format: [Float16_b, Float16, Tf32], dst_index: 8}
      - {pack_src_format: [Float32, Tf32], dst_index: [4, 7, 8]}
refusals: # each of these functions refuses the case
  - {with: {unpack_src_format: Float32, unpack_dst_format: Float16, pack_src_format: Bfp8, pack_dst_format: Float32, num_faces: 2, configured_pack_src_format: Float32, configured_pack_dst_format: Float32, full_dim: 3, dst_index: 7}, pack: [are_packers_configured_correctly, llk_pack_fast_tilize_block]}
  - {with: {pack_dst_format: Float32, configured_pack_src_format: Float32, configured_pack_dst_format: Float32, full_dim: 3, dst_index: 4}, pack: [are_packers_configured_correctly, llk_pack_fast_tilize_block]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Float16, pack_src_format: Bfp8, pack_dst_format: Float32, configured_pack_src_format: Tf32, configured_pack_dst_format: Float32, dst_index: 4}, pack: [are_packers_configured_correctly, llk_pack_fast_tilize_block]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Float16, pack_src_format: Bfp8, configured_pack_src_format: Tf32, dst_index: 4}, pack: [are_packers_configured_correctly, llk_pack_fast_tilize_block]}
  - {with: {pack_src_format: Bfp8_b, pack_dst_format: Float32, num_faces: 2, configured_pack_src_format: Tf32, configured_pack_dst_format: Float32, full_dim: 4, dst_index: 4}, pack: [are_packers_configured_correctly, llk_pack_fast_tilize_block]}
  - {with: {unpack_src_format: Float32, unpack_dst_format: Float16, pack_src_format: Float16, pack_dst_format: Bfp4_b, configured_pack_src_format: Float32, configured_pack_dst_format: Bfp4_b, full_dim: 8, num_units: 2, dst_index: 4}, pack: [are_packers_configured_correctly, llk_pack_fast_tilize_block]}
