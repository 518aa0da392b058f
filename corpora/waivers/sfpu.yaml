llkfuzz: 1
# Known faults of SFPU functions.
pinned: true
waivers:
  - reason: Several SFPU functions take minus zero for a number other than zero.
    tracked: corpora/reproducers/sfpu/minus-zero-is-not-zero.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.logical_not, sfpu.unary_eq, sfpu.unary_lt, sfpu.unary_ne, sfpu.eqz.llk, sfpu.nez.llk, sfpu.ltz.llk,
              sfpu.gez.llk]
        where: {format: [Float16_b, Float32], range: zero}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.unary_ge]
        where: {format: [Float16_b, Float32], range: zero}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.where]
        where: {format: [Float16_b, Float32], range: [zero, infinite]}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.mask, sfpu.mask_posinf]
        where: {is_fp32_dest_acc_en: false, range: [zero, infinite]}
  - reason: Several SFPU functions get the least Int32 wrong.
    tracked: corpora/reproducers/sfpu/least-int32.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.eqz.int32, sfpu.nez.int32, sfpu.ltz.int32, sfpu.gez.int32, sfpu.eqz.llk_int32, sfpu.nez.llk_int32,
              sfpu.ltz.llk_int32, sfpu.gez.llk_int32, sfpu.gtz.llk_int32, sfpu.lez.llk_int32, sfpu.mask.int32]
        where: {range: large}
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.unary_eq.int32, sfpu.unary_ne.int32, sfpu.add_int.next_tile, sfpu.relu_min.llk_int32]
        where: {range: [large, zero]}
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.gtz.int32, sfpu.lez.int32, sfpu.gtz.llk_int32, sfpu.lez.llk_int32]
        where: {range: large}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.requant, sfpu.requant.to_int8]
        where: {range: [large, infinite]}
  - reason: The integer form of _relu_max_ compares by a difference that wraps.
    tracked: corpora/reproducers/sfpu/relu-max-of-int32-wraps.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.relu_max.llk_int32]
        where: {range: [ordinary, large]}
  - reason: Quantising to UInt8 gives the magnitude of a negative value, and not 0.
    tracked: corpora/reproducers/sfpu/quantise-negative-to-uint8.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.quant.to_uint8, sfpu.requant.to_uint8, sfpu.requant.int8_to_uint8]
  - reason: With K of 4 or 8, topk_local_sort ignores the direction.
    tracked: corpora/reproducers/sfpu/topk-small-k-ignores-direction.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.topk, sfpu.topk.fused, sfpu.topk.stable, sfpu.topk_local_sort]
  - reason: copy_dest_values<Float16_b> moves 16-bit rows of a 32-bit Dest.
    tracked: corpora/reproducers/sfpu/copy-bfloat16-in-wide-dest.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.copy_dest_values]
        where: {format: Float16_b, is_fp32_dest_acc_en: true}
      - arch: wormhole
        verdict: UNDEFINED
        rule: R-SFPU-DEFINED
        ops: [sfpu.copy_dest_values]
        where: {format: Float16_b, is_fp32_dest_acc_en: true}
  - reason: The maximum or minimum of UInt16 rows over several tiles is stored in the half that the packer does not
      read.
    tracked: corpora/reproducers/sfpu/row-extreme-of-uint16.yaml
    covers:
      - arch: blackhole
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.reduce_max.uint16_rows, sfpu.reduce_min.uint16_rows]
  - reason: add_top_row reads Int32 as sign and magnitude.
    tracked: corpora/reproducers/sfpu/add-top-row-of-int32.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.add_top_row]
        where: {format: Int32}
  - reason: Without SFPLOADMACRO, the approximate exp reads a multiply-add too early.
    tracked: corpora/reproducers/sfpu/exp-without-macros.yaml
    covers:
      - arch: wormhole
        verdict: UNDEFINED
        rule: R-SFPU-DEFINED
        ops: [sfpu.exp, sfpu.exp.unclamped]
        where: {approx: true, disable_sfploadmacro: true}
  - reason: Without SFPLOADMACRO, the 32-bit reciprocal swaps a multiply-add too early.
    tracked: corpora/reproducers/sfpu/recip-without-macros.yaml
    covers:
      - arch: blackhole
        verdict: UNDEFINED
        rule: R-SFPU-DEFINED
        ops: [sfpu.recip]
        where: {is_fp32_dest_acc_en: true, approx: false, disable_sfploadmacro: true}
  - reason: A macro that stores to the result's tile loads it first, though it may be undefined.
    tracked: corpora/reproducers/sfpu/macro-loads-fresh-tile.yaml
    covers:
      - arch: wormhole
        verdict: UNDEFINED
        rule: T-UB-11
        ops: [sfpu.binary_max, sfpu.binary_max.int32, sfpu.binary_max.uint32, sfpu.binary_min, sfpu.binary_min.int32,
              sfpu.binary_min.uint32]
        where: {disable_sfploadmacro: false}
      - arch: wormhole
        verdict: UNDEFINED
        rule: T-UB-11
        ops: [sfpu.mul_int]
        where: {format: UInt16, disable_sfploadmacro: false}
  - reason: In a 16-bit Dest, mul_binary_tile gives 0 for an infinity times zero.
    tracked: corpora/reproducers/sfpu/bfloat16-infinity-times-zero.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.mul_binary]
        where: {is_fp32_dest_acc_en: false, range: infinite}
  - reason: nextafter goes wrong where the difference of its operands is denormal or NaN.
    tracked: corpora/reproducers/sfpu/nextafter-compares-by-difference.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-SFPU-EXACT
        ops: [sfpu.nextafter_binary, sfpu.nextafter_bf16_binary]
        where: {range: [small, infinite]}
  - reason: The remainder of an exact multiple can be the divisor, or nearly.
    tracked: corpora/reproducers/sfpu/remainder-of-a-multiple.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-NEAR
        ops: [sfpu.remainder_binary]
        where: {range: ordinary}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-NEAR
        ops: [sfpu.fmod_binary]
        where: {format: Float32, range: ordinary}
  - reason: i0_tile is a short series, and is far off from about 17 on.
    tracked: corpora/reproducers/sfpu/i0-of-large-numbers.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-NEAR
        ops: [sfpu.i0]
        where: {range: ordinary}
  - reason: power_binary_tile and xlogy_binary_tile multiply up the error of a cubic logarithm.
    tracked: corpora/reproducers/sfpu/logarithm-near-one.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-NEAR
        ops: [sfpu.power_binary]
        where: {is_fp32_dest_acc_en: false, range: ordinary}
      - arch: [wormhole, blackhole]
        verdict: WRONG-RESULT
        rule: R-SFPU-NEAR
        ops: [sfpu.xlogy_binary]
        where: {range: ordinary}
  - reason: InputClamping::None also takes the clamp from the exp that is not approximate.
    tracked: corpora/reproducers/sfpu/exp-unclamped.yaml
    covers:
      - arch: wormhole
        verdict: WRONG-RESULT
        rule: R-SFPU-NEAR
        ops: [sfpu.exp.unclamped, sfpu.exp.unclamped_at_once]
        where: {is_fp32_dest_acc_en: false, approx: false, range: ordinary}
