// sfpi_conditions.h: comparisons, and the blocks that they enable lanes for. The real lane flags are set, so that raw
// instructions inside a block obey them. Part of sfpi.h.
#pragma once

#include "sfpi_vectors.h"

namespace sfpi
{

// True in the lanes where SFPSETCC, in this mode, finds it so of the value.
struct vBool {
    detail::Number number;
    unsigned mode;

    vBool(detail::Number value, unsigned test) : number(value), mode(test)
    {
    }
    template <detail::HoldsIntegers From>
    vBool(const From &from) : vBool(detail::number_of(from), SFPSETCC_MOD1_LREG_NE0)
    {
    }
};

inline vBool operator!(vBool condition)
{
    return {condition.number, condition.mode ^ SFPSETCC_MOD1_LREG_GTE0};
}

// It promises that the operands are within 2^31 of each other, which is all that these chips get right anyway.
inline vBool nearby(vBool condition)
{
    return condition;
}

namespace detail
{

// A value that is negative where the condition holds.
[[gnu::noinline]] inline Number as_signs(vBool condition)
{
    vUInt value = Raw{condition.number};
    const Number signs = condition.mode & SFPSETCC_MOD1_LREG_NE0 ? (value | -value).number : value.number;
    return condition.mode & SFPSETCC_MOD1_LREG_GTE0 ? compute(NOT, signs) : signs;
}

// Equality is of bits, for floats too.
[[gnu::noinline]] inline vBool differ(Number a, Number b)
{
    return {a == ZERO ? b : b == ZERO ? a : compute(XOR, a, b), SFPSETCC_MOD1_LREG_NE0};
}

// Integers are ordered by the sign of their difference, even if that overflows. So are floats on Wormhole. Blackhole
// orders floats and sign-magnitude integers by their bits, with -0 before +0 and the NaNs at the ends.
[[gnu::noinline]] inline vBool less(Number a, Number b, Kind kind)
{
    constexpr unsigned SETS_VD = 8;
    const bool has_sign_bit = kind == FLOAT || kind == SIGN_MAGNITUDE;
    return {b == ZERO                      ? a
            : has_sign_bit && !IS_WORMHOLE ? compute(GT | SETS_VD, b, a)
            : kind == FLOAT                ? compute(MAD, MINUS_ONE, b, a)
                                           : compute(IADD | SFPIADD_MOD1_ARG_2SCOMP_LREG_DST, b, a),
            SFPSETCC_MOD1_LREG_LT0};
}

#define SFPI_COMPARISON(symbol, test)                                                                                  \
    inline vBool operator symbol(vFloat left, vFloat right)                                                            \
    {                                                                                                                  \
        [[maybe_unused]] constexpr Kind kind = FLOAT;                                                                  \
        const Number a = left.number, b = right.number;                                                                \
        return test;                                                                                                   \
    }                                                                                                                  \
    template <class A, class B>                                                                                        \
    requires AreIntegers<A, B>                                                                                         \
    inline vBool operator symbol(const A &left, const B &right)                                                        \
    {                                                                                                                  \
        [[maybe_unused]] constexpr Kind kind = IsWhole<A> ? kind_of<B> : kind_of<A>;                                   \
        const Number a = number_of(left), b = number_of(right);                                                        \
        return test;                                                                                                   \
    }

SFPI_COMPARISON(!=, differ(a, b))
SFPI_COMPARISON(==, !differ(a, b))
SFPI_COMPARISON(<, less(a, b, kind))
SFPI_COMPARISON(>=, !less(a, b, kind))
SFPI_COMPARISON(>, less(b, a, kind))
SFPI_COMPARISON(<=, !less(b, a, kind))

#undef SFPI_COMPARISON

[[gnu::noinline]] inline void narrow_lanes(vBool condition)
{
    request(SETCC | condition.mode, 1, condition.number);
}

// SFPIADD with an immediate, whose mode may also narrow the lanes by the sum's sign.
inline Raw add_immediate(Raw a, int immediate, unsigned mode)
{
    const vInt sum = vInt(a) + immediate;
    if (!(mode & SFPIADD_MOD1_CC_NONE)) {
        narrow_lanes(mode & SFPIADD_MOD1_CC_GTE0 ? sum >= 0 : sum < 0);
    }
    return sum.get();
}

// A set of lanes is a value that is not zero in them. Keeping these in place of the flag stack puts no limit on depth,
// where SFPI saves entries by its own rules.
[[gnu::noinline]] inline void enable_lanes(Number lanes)
{
    request(ENABLE_ALL, 0);
    if (lanes != ONE) {
        narrow_lanes({lanes, SFPSETCC_MOD1_LREG_NE0});
    }
}

[[gnu::noinline]] inline Number open_block()
{
    return open_blocks++ == 0 ? ONE : merge(ZERO, ONE);
}

[[gnu::noinline]] inline void close_block(Number outer)
{
    open_blocks--;
    enable_lanes(outer);
}

struct Block {
    Number outer = open_block();
    Number untaken = outer; // the lanes that no earlier branch has had

    void otherwise()
    {
        untaken = merge(untaken, ZERO);
        enable_lanes(untaken);
    }
    ~Block()
    {
        close_block(outer);
    }
};

} // namespace detail

inline vBool operator&&(vBool a, vBool b)
{
    return {detail::compute(detail::AND, detail::as_signs(a), detail::as_signs(b)), SFPSETCC_MOD1_LREG_LT0};
}

inline vBool operator||(vBool a, vBool b)
{
    return {detail::compute(detail::OR, detail::as_signs(a), detail::as_signs(b)), SFPSETCC_MOD1_LREG_LT0};
}

} // namespace sfpi

#define __builtin_rvtt_sfpiadd_i ::sfpi::detail::add_immediate

// clang-format off
#define v_block { ::sfpi::detail::Block sfpi_block;
#define v_and(...) ::sfpi::detail::narrow_lanes(__VA_ARGS__)
#define v_endblock }

#define v_if(...) v_block v_and(__VA_ARGS__); {
#define v_elseif(...) } sfpi_block.otherwise(); v_and(__VA_ARGS__); {
#define v_else } sfpi_block.otherwise(); {
#define v_endif } v_endblock
// clang-format on
