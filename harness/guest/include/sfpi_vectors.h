// sfpi_vectors.h: the vector types and their arithmetic. A value's type decides how it is shifted right, converted and
// laid out in Dest. More mixtures of types compile here than under SFPI. Part of sfpi.h.
#pragma once

#include <type_traits>

#include "sfpi_port.h"

namespace sfpi
{
namespace detail
{

// What the compiler's built-in functions take and give. It converts to any vector.
struct Raw {
    Number number;
};

struct Vector {
    Number number;

    Vector() : number(UNSET)
    {
    }
    Vector(Raw raw) : number(raw.number)
    {
    }
    Vector(const Vector &) = default;

    Vector &operator=(const Vector &other)
    {
        number = assign(number, other.number);
        return *this;
    }

    Raw get() const
    {
        return {number};
    }
};

// Not an enumeration, whose operators would be looked for among those below.
using Kind = int;
constexpr Kind SCALAR = 0, FLOAT = 1, SIGNED = 2, UNSIGNED = 3, MAGNITUDE = 4, SIGN_MAGNITUDE = 5;

// Of a vector or a constant register.
template <class T>
constexpr Kind kind_of = SCALAR;
template <class T>
requires(T::kind != SCALAR) constexpr Kind kind_of<T> = T::kind;

template <class T>
concept IsVector = std::is_base_of_v<Vector, T>;
template <class T>
concept IsWhole = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept HoldsIntegers = kind_of<T> > FLOAT;
template <class T>
concept IsInteger = HoldsIntegers<T> || IsWhole<T>;
template <class A, class B>
concept AreIntegers = (HoldsIntegers<A> && IsInteger<B>) || (IsWhole<A> && HoldsIntegers<B>);

template <class T>
inline Number number_of(const T &value)
{
    if constexpr (IsWhole<T>) {
        return literal(unsigned(value));
    } else {
        return value.get().number;
    }
}

// A vector whose lanes use only some of their bits, and which is laid out in Dest as `own` unless told otherwise.
template <class Wide, DataLayout own, Kind own_kind = Wide::kind>
struct Narrow : Wide {
    static constexpr Kind kind = own_kind;
    static constexpr DataLayout layout = own;

    Narrow() = default;
    Narrow(Raw raw) : Wide(raw)
    {
    }
    template <class From>
    requires(kind_of<From> != SCALAR || IsWhole<From>) explicit Narrow(const From &from) : Wide(Raw{number_of(from)})
    {
    }
};

} // namespace detail

// Half-precision scalars: from their bits or, by truncation, from a float.
struct sFloat16a {
    unsigned bits;
    constexpr explicit sFloat16a(unsigned half) : bits(half & 0xFFFF)
    {
    }
};

struct sFloat16b {
    unsigned bits;
    template <detail::IsWhole Bits>
    constexpr explicit sFloat16b(Bits half) : bits(half & 0xFFFF)
    {
    }
    constexpr explicit sFloat16b(float value) : bits(__builtin_bit_cast(unsigned, value) >> 16)
    {
    }
};

struct vFloat : detail::Vector {
    static constexpr detail::Kind kind = detail::FLOAT;
    static constexpr DataLayout layout = DataLayout::FSrcB;

    vFloat() = default;
    vFloat(detail::Raw raw) : Vector(raw)
    {
    }
    vFloat(float value) : Vector(detail::Raw{detail::literal(__builtin_bit_cast(unsigned, value))})
    {
    }
    vFloat(sFloat16b half) : Vector(detail::Raw{detail::literal(half.bits << 16)})
    {
    }
    // As SFPLOADI does, this rebiases even a zero.
    vFloat(sFloat16a half)
        : Vector(detail::Raw{detail::literal((half.bits & 0x8000) << 16 | ((half.bits & 0x7FFF) + (112 << 10)) << 13)})
    {
    }
};

namespace detail
{

template <Kind own_kind, DataLayout own>
struct Integer : Vector {
    static constexpr Kind kind = own_kind;
    static constexpr DataLayout layout = own;

    Integer() = default;
    Integer(Raw raw) : Vector(raw)
    {
    }
    template <IsInteger From>
    Integer(const From &from) : Vector(Raw{number_of(from)})
    {
    }
};

} // namespace detail

using vInt = detail::Integer<detail::SIGNED, detail::IS_WORMHOLE ? DataLayout::SM32 : DataLayout::I32>;
using vUInt = detail::Integer<detail::UNSIGNED, DataLayout::U32>;
using vSMag = detail::Integer<detail::SIGN_MAGNITUDE, DataLayout::SM32>;

using vFloat16a = detail::Narrow<vFloat, DataLayout::F16a>;
using vFloat16b = detail::Narrow<vFloat, DataLayout::F16b>;
using vMag = detail::Narrow<vUInt, DataLayout::M32, detail::MAGNITUDE>;
using vUInt16 = detail::Narrow<vMag, DataLayout::U16>;
using vUInt8 = detail::Narrow<vUInt16, DataLayout::U16>;
using vSMag16 = detail::Narrow<vSMag, DataLayout::SM16>;
using vSMag8 = detail::Narrow<vSMag16, DataLayout::SM16>;

// The operators are where a lookup by the type of any operand finds them.
namespace detail
{

inline vFloat operator+(vFloat a)
{
    return a;
}

inline vFloat operator-(vFloat a)
{
    return Raw{compute(MOV | 1, a.number)};
}

inline vFloat operator+(vFloat a, vFloat b)
{
    return Raw{compute(ADD, ONE, a.number, b.number)};
}

inline vFloat operator-(vFloat a, vFloat b)
{
    return a + Raw{request(MOV | 1, SHARES_SLOT | OUTPUT | 1, b.number)};
}

// A product and a sum make one SFPMAD, and so fill one replay slot. Wormhole needs a second for an SFPNOP.
inline vFloat operator*(vFloat a, vFloat b)
{
    return Raw{request(MUL, (IS_WORMHOLE ? 0 : SHARES_SLOT) | OUTPUT | 3, a.number, b.number, ZERO)};
}

inline vFloat &operator+=(vFloat &a, vFloat b)
{
    return a = a + b;
}

// On Wormhole SFPI makes this an SFPMAD at once, so no product is fused with it.
inline vFloat &operator-=(vFloat &a, vFloat b)
{
    return a = IS_WORMHOLE ? Raw{compute(MAD, MINUS_ONE, b.number, a.number)} : (a - b).get();
}

inline vFloat &operator*=(vFloat &a, vFloat b)
{
    return a = a * b;
}

// Unsigned wins over signed, and signed over a magnitude. A masked magnitude stays one.
template <class A, class B, bool masks = false>
using Common =
    std::conditional_t<kind_of<A> == UNSIGNED || kind_of<B> == UNSIGNED, vUInt,
                       std::conditional_t<kind_of<A> == SIGNED || kind_of<B> == SIGNED, vInt,
                                          std::conditional_t<masks && kind_of<A> == MAGNITUDE, vMag, vUInt>>>;

#define SFPI_INTEGER_OPERATOR(symbol, word, masks)                                                                     \
    template <class A, class B>                                                                                        \
    requires AreIntegers<A, B>                                                                                         \
    inline Common<A, B, masks> operator symbol(const A &a, const B &b)                                                 \
    {                                                                                                                  \
        return Raw{compute(word, number_of(b), number_of(a))};                                                         \
    }                                                                                                                  \
    SFPI_INTEGER_ASSIGNMENT(symbol)

#define SFPI_INTEGER_ASSIGNMENT(symbol)                                                                                \
    template <HoldsIntegers A, IsInteger B>                                                                            \
    inline A &operator symbol##=(A &a, const B &b)                                                                     \
    {                                                                                                                  \
        return a = A((a symbol b).get());                                                                              \
    }

SFPI_INTEGER_OPERATOR(+, IADD, false)
SFPI_INTEGER_OPERATOR(-, IADD | SFPIADD_MOD1_ARG_2SCOMP_LREG_DST, false)
SFPI_INTEGER_OPERATOR(&, AND, true)
SFPI_INTEGER_OPERATOR(|, OR, false)
SFPI_INTEGER_OPERATOR(^, XOR, false)

template <HoldsIntegers A>
inline Common<A, A> operator+(const A &a)
{
    return a.get();
}

template <HoldsIntegers A>
inline Common<A, A> operator-(const A &a)
{
    return 0 - a;
}

template <HoldsIntegers A>
inline Common<A, A> operator~(const A &a)
{
    return Raw{compute(NOT, number_of(a))};
}

// To the left, or to the right by a negative amount.
template <IsInteger Amount>
inline Raw shift(Number value, const Amount &amount, ShiftMode mode)
{
    if constexpr (IsWhole<Amount>) {
        return {compute(SHFT | (unsigned(amount) & 0xFFF) << 12 | unsigned(mode) | 1, value)};
    } else {
        return {compute(SHFT | unsigned(mode), value, number_of(amount))};
    }
}

template <HoldsIntegers A, IsInteger B>
inline Common<A, A> operator<<(const A &a, const B &amount)
{
    return shift(number_of(a), amount, kind_of<A> == SIGNED ? ShiftMode::Arithmetic : ShiftMode::Logical);
}

template <HoldsIntegers A, IsInteger B>
inline Common<A, A, true> operator>>(const A &a, const B &amount)
{
    static_assert(!IS_WORMHOLE || kind_of<A> != SIGNED, "Wormhole has no arithmetic shift");
    return shift(number_of(a), -amount, kind_of<A> == SIGNED ? ShiftMode::Arithmetic : ShiftMode::Logical);
}

SFPI_INTEGER_ASSIGNMENT(<<)
SFPI_INTEGER_ASSIGNMENT(>>)

#define SFPI_STEP(symbol, assignment)                                                                                  \
    template <IsVector A>                                                                                              \
    inline A operator symbol(A &a)                                                                                     \
    {                                                                                                                  \
        return a assignment 1;                                                                                         \
    }                                                                                                                  \
    template <IsVector A>                                                                                              \
    inline A operator symbol(A &a, int)                                                                                \
    {                                                                                                                  \
        const A old = a;                                                                                               \
        a assignment 1;                                                                                                \
        return old;                                                                                                    \
    }

SFPI_STEP(++, +=)
SFPI_STEP(--, -=)

#undef SFPI_INTEGER_OPERATOR
#undef SFPI_INTEGER_ASSIGNMENT
#undef SFPI_STEP

inline Raw multiply_add(Raw a, Raw b, Raw c, unsigned mode)
{
    return {compute(MAD | mode, a.number, b.number, c.number)};
}

inline Raw greater(Raw a, Raw b, unsigned mode)
{
    return {compute(GT | mode, a.number, b.number)};
}

} // namespace detail

template <class To, class From>
inline To as(const From &from)
{
    return To(from.get());
}

template <class To, class From>
inline To reinterpret(const From &from)
{
    return To(from.get());
}

} // namespace sfpi

#define __builtin_rvtt_sfpmad ::sfpi::detail::multiply_add
#define __builtin_rvtt_sfpgt ::sfpi::detail::greater
