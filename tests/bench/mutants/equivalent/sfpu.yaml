# Mutants of the SFPU's headers that change no value. The reasons are model-labelled, and those that name a page rest on
# it.
llkfuzz: 1
equivalents:
  - reason: The operator's second operand is zero, and so is the first where it is a bitwise one.
    ids:
      - bh-operator-init_typecast_int32_to_fp32-c4e5dc.0
      - bh-operator-init_typecast_int32_to_fp32-c4e5dc.2
      - wh-operator-_init_mul_int_-36e9dc.12
  - reason: It sets the lowest bit of an address in Dest, which SFPSTORE ignores (SFPSTORE.md).
    ids:
      - bh-integer-_ema_store_current_input_-4807e6.0
      - bh-integer-bitonic_topk_store16-d7583d.0
      - bh-integer-calculate_reduce_max_min-8800e7.1
      - bh-integer-calculate_cumsum-699433.1
  - reason: The condition around it has ruled out both zeros.
    ids:
      - wh-comparison-_calculate_sqrt_body_-4634ec.1
