llkfuzz: 1
# Changed strides and loop counts that no kernel can tell from the original. The reasons are model-labelled.
equivalents:
  - reason: A bias increment flips the bit that selects the upper modifiers if its low two bits are not zero (RWCs.md),
      so 2 does what 1 does.
    ids:
      - wh-stride-matmul_configure_addrmod-fa026f.*
  - reason: The increment is ADDR_MOD_0's, which the copy's MOP selects only for MOV_1_ROW, and the only caller of
      eltwise_unary_configure_mop passes MOV_4_ROWS or MOV_8_ROWS.
    ids:
      - wh-stride-eltwise_unary_configure_addrmod-fec2b8.*
      - bh-stride-eltwise_unary_configure_addrmod-d03a1d.*
  - reason: Each kind of broadcast assigns the count again, and nothing in the release, its tests included, asks this
      chip for a B2D copy with no broadcast.
    ids:
      - wh-stride-eltwise_unary_configure_mop-a66a72.1
      - bh-stride-eltwise_unary_configure_mop-da4d8e.1
  - reason: With a unit_dim above 1, ADDR_MOD_3 is selected only by the last move of SrcA, whose counter a SETRWC then
      clears.
    ids:
      - wh-stride-_llk_math_fast_tilize_addrmod_config_-e37739.3
  - reason: The step takes SrcA, which holds the scaler, to its third face and not its second, and a scaler has the same
      value in every face.
    ids:
      - wh-stride-reduce_configure_addrmod-2f4057.0
      - bh-stride-reduce_configure_addrmod-d258a2.0
  - reason: A tile that is two faces wide and has not four has one row of faces, so this step follows the last MVMUL, and
      a SETRWC then clears the counter.
    ids:
      - wh-stride-reduce_configure_addrmod-05d24d.0
      - bh-stride-reduce_configure_addrmod-b5d2da.0
  - reason: Every pass ends by setting the same counters, so a third moves the second's two faces to the same rows of
      Dest again.
    ids:
      - wh-stride-_llk_unpack_A_mop_config_-57d6c9.0
      - bh-stride-_llk_unpack_A_mop_config_-04f0bc.0
  - reason: The edit reads as `(1 + num_faces) < 4`, which for 1, 2 and 4 faces is `num_faces < 4`.
    ids:
      - wh-stride-_llk_unpack_A_mop_config_-57d6c9.6
      - bh-stride-_llk_unpack_A_mop_config_-04f0bc.7
  - reason: The edit reads as `(1 + rows) >> 3`, and the rows are a multiple of 8.
    ids:
      - qsr-stride-_llk_math_eltwise_unary_datacopy_mop_config_-978355.0
  - reason: Nothing in the release calls the function; the init of a strided untilize uses the sparse MOP for short faces.
    ids:
      - qsr-stride-_llk_pack_untilize_strided_[124]x32_mop_config_-*
  - reason: The pass closes the tile and clears its counters, so a second packs the same rows to the same place; and
      block formats do not accumulate in L1.
    ids:
      - wh-stride-_llk_pack_mop_config_-adaa84.0
