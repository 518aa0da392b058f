# Asserts that another in the same call repeats, or whose bound nothing can meet. The reasons are model-labelled.
llkfuzz: 1
equivalents:
  - reason: The function's check of the shape table, just before, refuses all that the assert no longer does.
    ids:
      - wh-delete-assert-_llk_math_reduce_-1d6654.0
      - wh-loosen-assert-_llk_math_reduce_-fa89e6.0
      - wh-loosen-assert-_llk_unpack_A_init_-b6a313.0
      - wh-delete-assert-_llk_unpack_AB_mop_config_-a752af.1
      - wh-loosen-assert-_llk_unpack_AB_mop_config_-cf6a8a.0
      - bh-delete-assert-_llk_math_reduce_-03f293.0
      - bh-loosen-assert-_llk_math_reduce_-d1c775.0
      - bh-loosen-assert-_llk_unpack_A_init_-a9af49.0
      - bh-delete-assert-_llk_unpack_AB_mop_config_-526ada.1
      - bh-loosen-assert-_llk_unpack_AB_mop_config_-f72bc0.0
  - reason: The next assert calls semaphore_read, which refuses the same indices.
    ids:
      - wh-delete-assert-semaphore_post-0ea2c6.0
      - wh-delete-assert-semaphore_get-29401a.0
      - wh-loosen-assert-semaphore_post-04b90a.0
      - wh-loosen-assert-semaphore_get-4f4fd6.0
      - bh-delete-assert-semaphore_post-bc2e2c.0
      - bh-delete-assert-semaphore_get-9ebc10.0
      - bh-loosen-assert-semaphore_post-c6cccf.0
      - bh-loosen-assert-semaphore_get-b197fc.0
  - reason: Only shapes that the same init has already refused could give a replay range that is one too long.
    ids:
      - qsr-loosen-assert-_llk_math_matmul_mop_config_-0b6260.0
  - reason: Another assert of the same function refuses every value that this one no longer does.
    ids:
      - qsr-loosen-assert-validate_buffer_desc-efe935.0
      - wh-delete-assert-_llk_pack_mop_config_-83c1b2.5
      - wh-loosen-assert-_llk_pack_mop_config_-da618b.0
      - qsr-loosen-assert-_llk_unpack_reduce_col_tilizeA_strided_init_-c80471.0
      - wh-loosen-assert-_llk_unpack_AB_matmul_set_in1_column_stride_-088a89.0
      - bh-loosen-assert-_llk_unpack_AB_matmul_set_in1_column_stride_-6f86bb.0
      - qsr-delete-assert-_llk_unpack_binary_operands_init_-7e7f3f.0
  - reason: The check of the tile's shape on the next line refuses the same shapes.
    ids:
      - qsr-delete-assert-_llk_math_eltwise_binary_broadcast_init_-fa34e2.0
      - qsr-delete-assert-_llk_unpack_binary_broadcast_operands_init_-e0fe60.0
  - reason: The only grid of four faces that is narrower than it is tall is 4x1, which both forms refuse.
    ids:
      - bh-tighten-assert-_llk_math_reduce_-14b2d1.0
