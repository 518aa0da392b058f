llkfuzz: 1
# What Tenstorrent's test_transpose_dest.py covers, and how their SFPU tests dispatch.
arch: [wormhole, blackhole]
ops:
  - op: transpose_dest
    is_fp32_dest_acc_en: false
    is_32bit: false
    transpose_of_faces: true
    unpack_src_format: [Float16, Float16_b, Bfp8_b]
    pack_dst_format: [Float32, Float16_b, Bfp8_b]
    dst_index: [0, 7]
  - op: transpose_dest
    is_fp32_dest_acc_en: true
    is_32bit: true
    transpose_of_faces: true
    unpack_to_dest: false
    unpack_src_format: [Float32, Float16_b, Bfp8_b]
    pack_dst_format: [Float32, Float16, Float16_b, Bfp8_b]
    dst_index: [0, 3]
  - op: transpose_dest
    is_fp32_dest_acc_en: true
    is_32bit: true
    transpose_of_faces: [false, true]
    unpack_to_dest: true
    unpack_src_format: Float32
    unpack_dst_format: Float32
    pack_dst_format: [Float32, Float16, Float16_b, Bfp8_b]
  - op: transpose_dest
    is_fp32_dest_acc_en: true
    is_32bit: true
    transpose_of_faces: [false, true]
    unpack_to_dest: true
    unpack_src_format: Int32
    pack_dst_format: Int32
  - op: sfpu
    is_fp32_dest_acc_en: [false, true]
    sfpu_call: [unary, binary, ternary]
    vector_mode: [RC, R, C, None]
    dst_index: [0, 3]
    dst_index_in0: 0
    dst_index_in1: 1
    dst_index_in2: 2
