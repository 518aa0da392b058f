// sfpi_functions.h: the vector language's functions and conversions. Part of sfpi.h.
#pragma once

#include <utility>

#include "sfpi_conditions.h"

namespace sfpi
{
namespace detail
{

// The vector type that a function gives back: its operand's own, or the one that a register converts to.
template <class T>
using Plain = std::conditional_t<IsVector<T>, T, std::conditional_t<kind_of<T> == SIGNED, vInt, vFloat>>;

template <class T>
inline Number plain_number(const T &value)
{
    return Plain<T>(value).number;
}

// A field is set in an unsigned vector only to make it a sign and a magnitude.
template <class T>
using WithSign = std::conditional_t<kind_of<T> == UNSIGNED || kind_of<T> == MAGNITUDE, vSMag, Plain<T>>;

template <class T>
concept IsOperand = std::is_class_v<T> && std::is_convertible_v<T, Plain<T>>;

// Between two's complement and sign-magnitude, either way. They differ in what becomes of -0 and of the least integer.
[[gnu::noinline]] inline Raw other_integer_form(Number number, bool to_twos_complement)
{
    if (!IS_WORMHOLE) {
        return {compute(CAST | 3, number)};
    }
    vUInt value = Raw{number};
    v_if(value < 0)
    {
        value = to_twos_complement ? -(value & 0x7FFFFFFF) : -value | 0x80000000;
    }
    v_endif;
    return value.get();
}

// Every program would pay to instantiate a std::pair.
struct Two {
    Raw first, second;
};

// The lesser and the greater, or the reverse in the rows of lanes that `reversed` has a bit for.
[[gnu::noinline]] inline Two ordered(Number a, Number b, unsigned reversed)
{
    // SFPSWAP's mode for each set of rows. Past 8, it is that less 8 with the operands exchanged.
    constexpr unsigned char modes[] = {1, 13, 14, 10, 15, 11, 4, 8, 16, 12, 3, 7, 2, 6, 5, 9};
    const bool exchanges = modes[reversed] > 8;
    const unsigned word = SWAP | (exchanges ? modes[reversed] - 8 : modes[reversed]);
    const Raw first = {request(word, 2 * OUTPUT | 2, exchanges ? b : a, exchanges ? a : b)}, second = {receive()};
    return {exchanges ? second : first, exchanges ? first : second};
}

template <class T, class Other>
inline Plain<T> extreme(const T &a, const Other &b, bool greatest)
{
    if constexpr (kind_of<T> == UNSIGNED || kind_of<T> == MAGNITUDE) {
        // Where the bound's top bit is set, so that it counts as negative, SFPSWAP's order is the reverse of ours.
        const vUInt flip = int(b) < 0 ? 0 : ~0U;
        const Two both = ordered((a ^ flip).number, (vUInt(b) ^ flip).number, 0);
        return (vUInt((int(b) < 0) == greatest ? both.first : both.second) ^ flip).get();
    } else {
        return ordered(plain_number(a), Plain<T>(b).number, greatest ? 0xF : 0).first;
    }
}

} // namespace detail

inline vInt exexp(vFloat v, ExponentMode mode = ExponentMode::Unbiased)
{
    return detail::Raw{detail::compute(detail::EXEXP | unsigned(mode), v.number)};
}

inline vMag exman(vFloat v, MantissaMode mode = MantissaMode::FractionOnly)
{
    return detail::Raw{detail::compute(detail::EXMAN | unsigned(mode), v.number)};
}

template <detail::IsVector T>
inline vMag exsgn(T v)
{
    return (as<vUInt>(v) >> 31).get();
}

inline vFloat setexp(vFloat v, vInt exponent)
{
    return detail::Raw{detail::compute(detail::SETEXP, exponent.number, v.number)};
}

inline vFloat copyexp(vFloat v, vFloat from)
{
    return detail::Raw{detail::compute(detail::SETEXP | 2, from.number, v.number)};
}

inline vFloat addexp(vFloat v, int step)
{
    return detail::Raw{detail::compute(detail::DIVP2 | (step & 0xFF) << 12 | 1, v.number)};
}

inline vFloat setman(vFloat v, vUInt mantissa)
{
    return detail::Raw{detail::compute(detail::SETMAN, mantissa.number, v.number)};
}

inline vFloat copyman(vFloat v, vFloat from)
{
    return setman(v, from.get());
}

template <detail::IsOperand T>
inline detail::WithSign<T> setsgn(const T &v, int sign)
{
    return detail::Raw{detail::compute(detail::SETSGN | (sign & 1) << 12 | 1, detail::UNSET, detail::plain_number(v))};
}

template <detail::IsOperand T, detail::IsOperand From>
inline detail::WithSign<T> copysgn(const T &v, const From &from)
{
    return detail::Raw{detail::compute(detail::SETSGN, detail::plain_number(from), detail::plain_number(v))};
}

// The sign is the lowest bit of `sign`.
template <detail::IsOperand T>
inline detail::WithSign<T> setsgn2(const T &v, vUInt sign)
{
    return copysgn(v, sign << 31);
}

template <detail::IsOperand T>
inline std::conditional_t<detail::HoldsIntegers<T>, vMag, vFloat> abs(const T &v)
{
    if constexpr (detail::kind_of<T> == detail::SIGN_MAGNITUDE) {
        return setsgn(v, 0).get();
    } else {
        return detail::Raw{detail::compute(detail::ABS | !detail::HoldsIntegers<T>, detail::plain_number(v))};
    }
}

inline vMag lz(vUInt v, LZMode mode = LZMode::All)
{
    return detail::Raw{detail::compute(detail::LZ | unsigned(mode), v.number)};
}

template <detail::HoldsIntegers T, detail::IsInteger Amount>
inline detail::Common<T, T> shft(const T &v, const Amount &amount,
                                 ShiftMode mode = detail::kind_of<T> == detail::SIGNED ? ShiftMode::Arithmetic
                                                                                       : ShiftMode::Logical)
{
    return detail::shift(detail::number_of(v), amount, mode);
}

inline vFloat ldexp(vFloat v, int scale, LdexpMode = LdexpMode::Correct)
{
    return addexp(v, scale);
}

template <detail::HoldsIntegers T>
inline vFloat ldexp(vFloat v, const T &scale, LdexpMode mode = LdexpMode::Correct)
{
    return mode == LdexpMode::Fast ? setexp(v, exexp(v, ExponentMode::Biased) + scale) : v * setexp(0.0f, scale + 127);
}

// These are templates only so that a program that has no use for them does not compile them.
#define SFPI_CLASS(name, ...)                                                                                          \
    template <class Bits = vUInt>                                                                                      \
    inline vBool name(vFloat v)                                                                                        \
    {                                                                                                                  \
        [[maybe_unused]] constexpr unsigned LEAST_NORMAL = 0x800000, ENDLESS = 0x7F800000;                             \
        const Bits bits = v.get();                                                                                     \
        [[maybe_unused]] const auto magnitude = [&] { return bits & 0x7FFFFFFF; };                                     \
        return __VA_ARGS__;                                                                                            \
    }

SFPI_CLASS(is_nan, magnitude() > ENDLESS)
SFPI_CLASS(is_inf, magnitude() == ENDLESS)
SFPI_CLASS(is_finite, magnitude() < ENDLESS)
SFPI_CLASS(is_normal, magnitude() >= LEAST_NORMAL && magnitude() < ENDLESS)
SFPI_CLASS(is_subnormal, magnitude() != 0 && magnitude() < LEAST_NORMAL)
SFPI_CLASS(is_zero, magnitude() == 0)
SFPI_CLASS(is_neg, bits < 0)
SFPI_CLASS(is_pos, bits >= 0)

#undef SFPI_CLASS

template <detail::IsOperand T, class Other>
inline detail::Plain<T> min(const T &a, const Other &b)
{
    return detail::extreme(a, b, false);
}

template <detail::IsOperand T, class Other>
inline detail::Plain<T> max(const T &a, const Other &b)
{
    return detail::extreme(a, b, true);
}

template <detail::IsOperand T, class Low, class High>
inline detail::Plain<T> clamp(const T &v, const Low &low, const High &high)
{
    return detail::extreme(detail::extreme(v, low, true), high, false);
}

template <detail::IsOperand T>
inline vFloat symmetric_clamp(const T &operand, float bound)
{
    const vFloat v = operand;
    return copysgn(sfpi::min(sfpi::abs(v), bound), v);
}

// `mask` has a bit or a byte for each row of lanes in which the greater is to come first.
template <detail::IsVector T>
inline std::pair<T, T> min_max(T a, T b, unsigned mask = 0)
{
    const unsigned rows = mask < 16 ? mask : (mask & 1) | (mask >> 7 & 2) | (mask >> 14 & 4) | (mask >> 21 & 8);
    const detail::Two both = detail::ordered(a.number, b.number, rows);
    return {both.first, both.second};
}

template <detail::IsVector T>
inline void vec_min_max(T &a, T &b)
{
    const std::pair<T, T> both = min_max(a, b);
    a = both.first;
    b = both.second;
}

template <detail::IsVector T>
inline void vec_swap(T &a, T &b)
{
    const T first = detail::Raw{detail::request(detail::SWAP, 2 * detail::OUTPUT | 2, a.number, b.number)};
    b = T(detail::Raw{detail::receive()});
    a = first;
}

template <detail::IsVector T>
inline void swap(T &a, T &b)
{
    vec_swap(a, b);
}

template <detail::IsVector T>
inline void subvec_transp(T &a, T &b, T &c, T &d)
{
    detail::send({detail::TRANSP, 4 * detail::OUTPUT | 4, {a.number, b.number, c.number, d.number}});
    const detail::Raw rows[] = {{detail::receive()}, {detail::receive()}, {detail::receive()}, {detail::receive()}};
    a = T(rows[0]);
    b = T(rows[1]);
    c = T(rows[2]);
    d = T(rows[3]);
}

inline detail::Raw subvec_shflror1(const detail::Vector &v)
{
    return {detail::compute(detail::SHFT2 | SFPSHFT2_MOD1_SUBVEC_SHFLROR1, v.number)};
}

inline detail::Raw subvec_shflshr1(const detail::Vector &v)
{
    return {detail::compute(detail::SHFT2 | SFPSHFT2_MOD1_SUBVEC_SHFLSHR1, v.number)};
}

#ifndef ARCH_WORMHOLE
inline vMag fractional_mul(const detail::Vector &a, const detail::Vector &b, FractionalHalf half = FractionalHalf::Low)
{
    return detail::Raw{detail::compute(detail::MUL24 | unsigned(half), a.number, b.number)};
}

inline vFloat approx_recip(vFloat v, RecipMode mode = RecipMode::All)
{
    return detail::Raw{detail::compute(detail::ARECIP | unsigned(mode), v.number)};
}

inline vFloat approx_exp(vFloat v)
{
    return detail::Raw{detail::compute(detail::ARECIP | SFPARECIP_MOD1_EXP, v.number)};
}

inline vInt rand()
{
    constexpr unsigned FROM_THE_PRNG = 9 << 8 | 8;
    return detail::Raw{detail::request(detail::MOV | FROM_THE_PRNG, detail::OUTPUT)};
}
#endif

// Coefficients come lowest first.
template <class Lowest, class... Higher>
inline vFloat polynomial(vFloat x, const Lowest &lowest, const Higher &...higher)
{
    if constexpr (sizeof...(higher) == 0) {
        return lowest;
    } else {
        return polynomial(x, higher...) * x + lowest;
    }
}

namespace detail
{

template <class Float>
struct Rounded : std::pair<Float, vInt> {
    operator vFloat() const
    {
        return this->first;
    }
    operator vInt() const
    {
        return this->second;
    }
};

// SFPSTOCHRND's flavour for a result of this type.
template <class To>
constexpr unsigned flavour_of = std::is_same_v<To, vFloat16a>   ? SFPSTOCHRND_MOD1_FP32_TO_FP16A
                                : std::is_same_v<To, vFloat16b> ? SFPSTOCHRND_MOD1_FP32_TO_FP16B
                                : std::is_same_v<To, vUInt8>    ? SFPSTOCHRND_MOD1_FP32_TO_UINT8
                                : std::is_same_v<To, vSMag8>    ? SFPSTOCHRND_MOD1_FP32_TO_INT8
                                : std::is_same_v<To, vUInt16>   ? SFPSTOCHRND_MOD1_FP32_TO_UINT16
                                : std::is_same_v<To, vSMag16>   ? SFPSTOCHRND_MOD1_FP32_TO_INT16
                                                                : ~0U;

} // namespace detail

// Adding 1.5 * 2^23 leaves the nearest integer in the low bits.
template <detail::IsOperand T, class Float = vFloat>
inline detail::Rounded<Float> round(const T &v)
{
    const vFloat offset = 0x1.8p23f, sum = v + offset;
    return {{sum - offset, as<vInt>(sum) - as<vInt>(offset)}};
}

// An integer goes by way of sign-magnitude, and to a narrow float by way of a wide one.
template <class To, detail::IsOperand From>
inline To convert(const From &from, RoundMode rounding = RoundMode::NearestStochastic)
{
    constexpr detail::Kind kind = detail::Plain<From>::kind;
    const detail::Number number = detail::plain_number(from);
    if constexpr (std::is_same_v<To, detail::Plain<From>> || (kind == detail::FLOAT && std::is_same_v<To, vFloat>) ||
                  (kind == detail::MAGNITUDE && detail::HoldsIntegers<To>)) {
        return detail::Raw{number};
    } else if constexpr (kind == detail::FLOAT) {
        static_assert(detail::flavour_of<To> != ~0U, "the SFPU cannot convert a float to this type");
        return detail::Raw{
            detail::compute(detail::STOCHRND | unsigned(rounding) << 21 | detail::flavour_of<To>, number)};
    } else if constexpr (kind == detail::SIGNED) {
        return convert<To>(vSMag(detail::other_integer_form(number, false)), rounding);
    } else if constexpr (To::kind == detail::FLOAT) {
        return convert<To>(vFloat(detail::Raw{detail::compute(detail::CAST | unsigned(rounding), number)}), rounding);
    } else {
        static_assert(To::kind == detail::SIGNED && kind == detail::SIGN_MAGNITUDE, "SFPI has no such conversion");
        return detail::other_integer_form(number, true);
    }
}

// Despite its name, it takes a sign and a magnitude.
inline vFloat int32_to_float(vSMag v, RoundMode rounding = RoundMode::NearestStochastic)
{
    return detail::Raw{detail::compute(detail::CAST | unsigned(rounding), v.number)};
}

} // namespace sfpi
