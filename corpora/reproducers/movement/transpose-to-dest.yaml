llkfuzz: 1
# An unpack to Dest may be asked to transpose within faces.
arch: [wormhole, blackhole]
ops:
  - op: unpack_A
    is_fp32_dest_acc_en: true
    unpack_to_dest: true
    unpack_dst_format: Float32
    within_face_16x16_transpose: true
