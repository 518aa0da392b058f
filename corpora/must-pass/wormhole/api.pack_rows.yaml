llkfuzz: 1
# api.pack_rows on wormhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-1(configured_pack_dst_format pack_dst_format)
  - V-CFG-6(configured_pack_src_format pack_src_format pack_dst_format is_fp32_dest_acc_en)
  - V-ROWS-1(num_rows)
  - V-DEST-1(dst_index dst_sync is_fp32_dest_acc_en =1 =1)
unspecified: # silent, but for the threads and values that are given
refusals: # each of these functions refuses the case
  - {with: {unpack_src_format: Float16, unpack_dst_format: Float16, pack_src_format: Float16, pack_dst_format: Float32, configured_pack_src_format: Float32, configured_pack_dst_format: Float32, dst_index: 4}, pack: [llk_pack_rows, are_packers_configured_correctly]}
  - {with: {unpack_src_format: Lf8, unpack_dst_format: Lf8, pack_src_format: Float16, pack_dst_format: Bfp8, configured_pack_src_format: Float32, configured_pack_dst_format: Bfp8, num_rows: 50, dst_index: 4}, pack: [llk_pack_rows, are_packers_configured_correctly]}
  - {with: {is_fp32_dest_acc_en: true, dst_index: 4}, math: [llk_math_eltwise_unary_datacopy]}
  - {with: {pack_dst_format: Float16, configured_pack_src_format: Float32, configured_pack_dst_format: Float16, dst_index: 4}, pack: [llk_pack_rows, are_packers_configured_correctly]}
  - {with: {is_fp32_dest_acc_en: true, dst_index: 7}, math: [llk_math_eltwise_unary_datacopy]}
  - {with: {dst_index: 8}, math: [llk_math_eltwise_unary_datacopy]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, dst_index: 16}, math: [llk_math_eltwise_unary_datacopy]}
  - {with: {is_fp32_dest_acc_en: true, dst_sync: SyncFull, dst_index: 15}, math: [llk_math_eltwise_unary_datacopy]}
  - {with: {is_fp32_dest_acc_en: true, dst_index: 16}, math: [llk_math_eltwise_unary_datacopy]}
  - {with: {dst_sync: SyncFull, unpack_src_format: Float16, unpack_dst_format: Float16, pack_src_format: Bfp8, pack_dst_format: Bfp2_b, configured_pack_src_format: Float32, configured_pack_dst_format: Bfp2_b, num_rows: 50, dst_index: 15}, pack: [llk_pack_rows, are_packers_configured_correctly]}
  - {with: {unpack_src_format: Bfp4, unpack_dst_format: Bfp4, pack_src_format: Bfp8, pack_dst_format: Bfp2, configured_pack_src_format: Tf32, configured_pack_dst_format: Bfp2, dst_index: 7}, pack: [llk_pack_rows, are_packers_configured_correctly]}
  - {with: {dst_sync: SyncFull, pack_dst_format: Bfp2, configured_pack_src_format: Float32, configured_pack_dst_format: Bfp2, num_rows: 1, dst_index: 8}, pack: [llk_pack_rows, are_packers_configured_correctly]}
