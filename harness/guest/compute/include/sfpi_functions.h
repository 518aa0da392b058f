// sfpi_functions.h: the vector language's functions. Each is told by its name and the type of its result, and takes
// any arguments of which one is a vector. Part of sfpi.h.
#pragma once

#include "sfpi_vectors.h"

namespace sfpi
{
namespace detail
{

template <class A>
using Magnitude = std::conditional_t<IsFloat<A>, vFloat, vMag>;

template <class Half>
struct Pair {
    Half first, second;
};

} // namespace detail

#define SFPI_FUNCTION(name, ...)                                                                                       \
    template <auto... options, class A, class... Rest>                                                                 \
    requires(detail::IsOperand<A> || ... || detail::IsOperand<Rest>) sfpi_inline auto name(const A &a,                 \
                                                                                           const Rest &...rest)        \
    {                                                                                                                  \
        using Same [[maybe_unused]] = typename std::conditional_t<detail::IsOperand<A>, A, vFloat>::Plain;             \
        return detail::compute<__VA_ARGS__>(a, rest...);                                                               \
    }

// clang-format off
SFPI_FUNCTION(abs, detail::Magnitude<A>)
SFPI_FUNCTION(min, Same) SFPI_FUNCTION(max, Same) SFPI_FUNCTION(min_max, detail::Pair<Same>)
SFPI_FUNCTION(clamp, Same) SFPI_FUNCTION(symmetric_clamp, Same)
SFPI_FUNCTION(setsgn, Same) SFPI_FUNCTION(setsgn2, Same) SFPI_FUNCTION(copysgn, Same)
SFPI_FUNCTION(exexp, vInt) SFPI_FUNCTION(setexp, vFloat) SFPI_FUNCTION(addexp, vFloat) SFPI_FUNCTION(copyexp, vFloat)
SFPI_FUNCTION(exman, vMag) SFPI_FUNCTION(setman, vFloat) SFPI_FUNCTION(copyman, vFloat)
SFPI_FUNCTION(shft, Same) SFPI_FUNCTION(lz, vMag) SFPI_FUNCTION(fractional_mul, vMag)
SFPI_FUNCTION(approx_recip, vFloat) SFPI_FUNCTION(lut, vFloat) SFPI_FUNCTION(int32_to_float, vFloat)
SFPI_FUNCTION(is_nan, vBool) SFPI_FUNCTION(is_inf, vBool) SFPI_FUNCTION(is_finite, vBool)
SFPI_FUNCTION(is_pos, vBool) SFPI_FUNCTION(is_neg, vBool)
SFPI_FUNCTION(subvec_shflror1, Same) SFPI_FUNCTION(subvec_shflshr1, Same) SFPI_FUNCTION(subvec_transp, void)
SFPI_FUNCTION(swap, void) SFPI_FUNCTION(vec_swap, void) SFPI_FUNCTION(vec_min_max, void)

sfpi_inline vBool nearby(vBool condition) { return condition; }
// clang-format on

#undef SFPI_FUNCTION

template <class To, class From>
sfpi_inline To as(const From &from)
{
    detail::read(from);
    return To();
}

template <class To, class From>
sfpi_inline To reinterpret(const From &from)
{
    return as<To>(from);
}

template <class To, class From>
sfpi_inline To convert(const From &from, RoundMode = RoundMode::Nearest)
{
    return detail::compute<To>(from);
}

} // namespace sfpi

#define __builtin_rvtt_sfpmad(...) ::sfpi::detail::compute<::sfpi::detail::Raw>(__VA_ARGS__)
#define __builtin_rvtt_sfpgt __builtin_rvtt_sfpmad
