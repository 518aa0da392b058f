llkfuzz: 1
# api.reduce on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-74(pool_type)
  - V-QSR-75(is_int_fpu_en pool_type math_fidelity)
  - V-QSR-76(is_int_fpu_en pool_type reduce_dim)
  - V-QSR-77(is_int_fpu_en =0 face_r_dim num_faces_r_dim num_faces_c_dim)
  - V-QSR-44(other_operand_a =0 =0)
  - V-QSR-44(other_operand_b =0 =0)
unspecified: # silent, but for the threads and values that are given
  - breaks: V-QSR-78(is_int_fpu_en reduce_dim unpack_dst_format_a)
refusals: # each of these functions refuses the case
  - {with: {is_fp32_dest_acc_en: true, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 1, num_faces_r_dim: 1}, math: [llk_math_reduce, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 2, num_faces_r_dim: 1}, math: [llk_math_reduce, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, face_r_dim: 4, num_faces_r_dim: 1}, math: [llk_math_reduce, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, num_faces_r_dim: 1}, math: [llk_math_reduce, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, num_faces_c_dim: 1}, math: [llk_math_reduce, _llk_math_reduce_row_int32_fpu_]}
  - {with: {is_fp32_dest_acc_en: true, is_int_fpu_en: true, unpack_src_format_a: Int8, unpack_dst_format_a: Int8, unpack_src_format_b: Int8, unpack_dst_format_b: Int8, pack_src_format: Int32, pack_dst_format: Int32, num_faces_r_dim: 1, num_faces_c_dim: 1}, math: [llk_math_reduce, _llk_math_reduce_row_int32_fpu_]}
