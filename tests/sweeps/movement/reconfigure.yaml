llkfuzz: 1
# What Tenstorrent's tests in z_state/reconfig cover. They compare registers and move no data, so they also name formats
# that no tile could be moved in: Tf32 in a source register (V-FMT-3), and packer formats that V-FMT-7 and
# V-FMT-9 rule out.
arch: [wormhole, blackhole]
ops:
  - op: reconfigure
    is_fp32_dest_acc_en: true
    shape_update: [with_format, separately]
    both_at_once: [false, true]
    configured_dst_format: [Float16, Float16_b, Float32, Tf32, Bfp8, Bfp8_b, Int8, UInt8, UInt16, Int32, UInt32]
    unpack_dst_format_a: [Float16, Float16_b, Float32, Tf32, Bfp8, Bfp8_b, Int8, UInt8, UInt16, Int32, UInt32]
  - op: reconfigure
    is_fp32_dest_acc_en: false
    both_at_once: [false, true]
    configured_dst_format: [Float16, Float16_b, Bfp8, Bfp8_b]
    unpack_dst_format_a: [Float16, Float16_b, Bfp8, Bfp8_b]
    unpack_dst_format_b: [Float16, Float16_b, Bfp8, Bfp8_b]
  - op: reconfigure
    is_fp32_dest_acc_en: false
    pack_src_format: [Float16, Bfp8]
    pack_dst_format: [Float16, Bfp8]
    unpack_src_format_a: Float16
  - op: reconfigure
    is_fp32_dest_acc_en: [false, true]
    pack_src_format: [Float16_b, Bfp8_b, Tf32]
    pack_dst_format: [Float16_b, Bfp8_b, Float32, Tf32]
