llkfuzz: 1
# Dropped and doubled handovers that no kernel can tell from the original. The reasons are model-labelled.
equivalents:
  - reason: Nothing in the release calls the function.
    ids:
      - "*-handover-unpacker_iteration_cleanup-*"
  - reason: The line is in the branch for a B2D copy with no broadcast, which nothing in the release, its tests included,
      asks of this chip.
    ids:
      - wh-handover-eltwise_unary_configure_mop-526e10.1
      - bh-handover-eltwise_unary_configure_mop-639551.1
  - reason: The instruction ends the inner loop in every outer pass but the last, and this MOP makes only one.
    ids:
      - qsr-handover-_llk_math_reduce_row_mop_config_-9dc049.1
