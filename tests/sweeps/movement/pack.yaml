llkfuzz: 1
# What Tenstorrent's test_pack.py, test_pack_dest_bank.py and test_matmul_pack_untilize.py cover.
arch: [wormhole, blackhole]
ops:
  - op: pack
    is_fp32_dest_acc_en: [false, true]
    dst_sync: [SyncHalf, SyncFull]
    unpack_src_format: [Float16_b, Float16, Float32, Bfp8_b]
    pack_dst_format: [Float16_b, Float16, Float32, Bfp8_b]
    relu_type: [NO_RELU, ZERO_RELU, MIN_THRESHOLD_RELU, MAX_THRESHOLD_RELU]
    relu_threshold: 0x3F80
    relu_at_configure: true
    dst_index: [0, 3]
  - op: pack
    is_fp32_dest_acc_en: true
    dst_sync: SyncFull
    unpack_src_format: Int32
    pack_dst_format: Int32
    relu_type: [NO_RELU, ZERO_RELU, MIN_THRESHOLD_RELU, MAX_THRESHOLD_RELU]
    relu_at_configure: true
    dst_index: [0, 7]
  - op: pack
    is_fp32_dest_acc_en: [false, true]
    dst_sync: SyncHalf
    unpack_src_format: [Float16, Float16_b]
    pack_dst_format: [Float16, Float16_b]
    l1_acc: [0, 1]
    num_tiles: [1, 2, 4]
  - op: pack
    is_fp32_dest_acc_en: false
    dst_sync: SyncHalf
    unpack_src_format: [Float16, Float16_b]
    pack_dst_format: [Float16, Float16_b]
    l1_acc: [0, 1]
    num_tiles: 8
  - op: pack
    pack_mode: Untilize
    is_fp32_dest_acc_en: [false, true]
    pack_dst_format: [Float16, Float16_b, Float32]
