llkfuzz: 1
arch: [wormhole, blackhole]
ops:
  - &first {op: datacopy, unpack_src_format: [Float16_b, DataFormat::Bfp8_b], dst_index: 0..3, address: l1_end-16}
  - {<<: *first, is_fp32_dest_acc_en: yes, face_r_dim: "0x10"}
  - {op: matmul, ct_dim: 4294967295, rt_dim: 3, math_fidelity: HiFi2}
  - tilize
