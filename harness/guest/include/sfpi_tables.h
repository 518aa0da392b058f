// sfpi_tables.h: the vector language's piecewise linear functions, and their tables of slopes and intercepts
// (SFPLUT.md, SFPLUTFP32.md). Part of sfpi.h.
#pragma once

#include "sfpi_vectors.h"

namespace sfpi
{
namespace detail
{

// Rounded to nearest, with ties away from zero. One that is too small becomes the code for zero, and one that is too
// large the largest.
constexpr unsigned coefficient(float value, unsigned width)
{
    const unsigned bits = __builtin_bit_cast(unsigned, value), mantissa_bits = width == 8 ? 4 : 10;
    const unsigned rounded = ((bits & 0x7FFFFFFF) >> (22 - mantissa_bits)) + 1 >> 1;
    const unsigned sign = bits >> 31 << (width - 1), mantissa = rounded % (1 << mantissa_bits);
    const int power = int(rounded >> mantissa_bits) - 127;
    if (width == 8) {
        return sign | (power < -7 ? 0xFF : power > 0 ? 0x0F : -power << 4 | mantissa);
    }
    return sign | (power < -15 ? 0x7C00 : power > 15 ? 0x7BFF : (power + 15) << 10 | mantissa);
}

// A slope and its intercept have the first in the high part. Two of a kind have it in the low part.
enum class Pairing { SLOPE_AND_INTERCEPT, SLOPES, INTERCEPTS };

template <unsigned width, Pairing pairing>
struct Coefficients : Vector {
    Coefficients(Raw raw) : Vector(raw)
    {
    }
    template <IsWhole Code>
    Coefficients(Code first, Code second)
        : Vector(
              Raw{literal(pairing == Pairing::SLOPE_AND_INTERCEPT ? first << width | second : second << width | first)})
    {
    }
    Coefficients(float first, float second) : Coefficients(coefficient(first, width), coefficient(second, width))
    {
    }
};

inline Raw look_up(const Request &request)
{
    send(request);
    return {receive()};
}

} // namespace detail

using vLut8si = detail::Coefficients<8, detail::Pairing::SLOPE_AND_INTERCEPT>;
using vLut16si = detail::Coefficients<16, detail::Pairing::SLOPE_AND_INTERCEPT>;
using vLut16ss = detail::Coefficients<16, detail::Pairing::SLOPES>;
using vLut16ii = detail::Coefficients<16, detail::Pairing::INTERCEPTS>;

struct vLut32si {
    vFloat slope, intercept;
};

// Three entries. The mode for halves takes its VD from LReg 7.
template <LutMode = LutMode::Fp8x3, unsigned width>
inline vFloat lut(vFloat v, detail::Coefficients<width, detail::Pairing::SLOPE_AND_INTERCEPT> low,
                  std::type_identity_t<decltype(low)> middle, std::type_identity_t<decltype(low)> high,
                  LutSign sign = LutSign::Retain)
{
    using namespace detail;
    const unsigned word =
        width == 8 ? LUT | unsigned(sign) << 16 : LUTFP32 | unsigned(LutMode::Fp16x3) | unsigned(sign);
    return look_up({word, OUTPUT | 8, {low.number, middle.number, high.number, v.number, UNSET, UNSET, UNSET, ZERO}});
}

template <LutMode = LutMode::Fp32x3>
inline vFloat lut(vFloat v, vLut32si low, vLut32si middle, vLut32si high, LutSign sign = LutSign::Retain)
{
    return detail::look_up({detail::LUTFP32 | unsigned(sign),
                            detail::OUTPUT | 7,
                            {low.slope.number, middle.slope.number, high.slope.number, v.number, low.intercept.number,
                             middle.intercept.number, high.intercept.number}});
}

// Six entries.
template <LutMode mode = LutMode::Fp16x6_HWM3>
inline vFloat lut(vFloat v, vLut16ss s01, vLut16ii i01, vLut16ss s23, vLut16ii i23, vLut16ss s45, vLut16ii i45,
                  LutSign sign = LutSign::Retain)
{
    return detail::look_up({detail::LUTFP32 | unsigned(mode) | unsigned(sign),
                            detail::OUTPUT | 7,
                            {s01.number, s23.number, s45.number, v.number, i01.number, i23.number, i45.number}});
}

// Up to ttnn 0.78 a table is given as plain words, with the slopes before the intercepts.
inline vFloat lut(vFloat v, vUInt low, vUInt middle, vUInt high)
{
    return lut(v, vLut8si(low.get()), middle.get(), high.get());
}

// With `mode` 1 the last entry starts at 3, and otherwise at 4.
template <LutSign sign = LutSign::Retain>
inline vFloat lut2(vFloat v, vUInt s01, vUInt s23, vUInt s45, vUInt i01, vUInt i23, vUInt i45, int mode = 1)
{
    const LutMode table = mode == 1 ? LutMode::Fp16x6_HWM3 : LutMode::Fp16x6_HWM4;
    return detail::look_up({detail::LUTFP32 | unsigned(table) | unsigned(sign),
                            detail::OUTPUT | 7,
                            {s01.number, s23.number, s45.number, v.number, i01.number, i23.number, i45.number}});
}

template <class... Table>
inline vFloat lut2_sign(vFloat v, const Table &...table)
{
    return lut2<LutSign::Update>(v, table...);
}

} // namespace sfpi
