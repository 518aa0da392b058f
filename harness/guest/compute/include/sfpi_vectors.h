// sfpi_vectors.h: the vector types, their operators, and conditions on lanes. Types are kept apart only as far as
// overloads need: floats and integers do not mix, and any integer vector converts to any other. Part of sfpi.h.
#pragma once

#include "sfpi_modes.h"

namespace sfpi
{
namespace detail
{

enum Opcode : unsigned { INCRWC = 0x38, SFPLOAD = 0x70, SFPLOADI = 0x71, SFPSTORE = 0x72, SFPMAD = 0x84 };

sfpi_inline void issue(Opcode opcode, unsigned operands = 0)
{
    const unsigned word = opcode << 24 | operands;
    LLKFUZZ_PUSH(word);
}

// What every vector and every register derives from. `Plain` is the type that arithmetic on it gives.
struct Operand {
    sfpi_inline void read() const
    {
    }
};

template <class T>
concept IsOperand = std::is_base_of_v<Operand, T>;

// An operand that becomes whichever vector it is given to.
template <class T>
concept IsUntyped = IsOperand<T> && T::untyped;

template <class T>
concept IsFloat = std::is_floating_point_v<T> ||(IsOperand<T> &&T::Plain::holds_floats);

template <class T>
concept IsScalar = !IsOperand<T> && (std::is_arithmetic_v<T> || std::is_enum_v<T>);

template <class T>
sfpi_inline void read(const T &value)
{
    if constexpr (IsOperand<T>) {
        value.read();
    }
}

template <class Result, class... Inputs>
sfpi_inline Result compute(const Inputs &...inputs)
{
    (read(inputs), ...);
    issue(SFPMAD);
    return Result();
}

template <class Self, bool floats>
struct Vector : Operand {
    using Plain = Self;
    static constexpr bool holds_floats = floats, untyped = false;

    Vector() = default;

    template <IsOperand From>
    requires(IsUntyped<From> || IsFloat<From> == floats) sfpi_inline Vector(const From &from)
    {
        from.read();
    }

    template <IsScalar From>
    requires(floats || !IsFloat<From>) sfpi_inline Vector(From)
    {
        issue(SFPLOADI);
    }

    sfpi_inline Self get() const
    {
        return Self();
    }
};

// A vector whose lanes use only some of their bits.
template <class Wide, int which>
struct Narrow : Wide {
    using Wide::Wide;
    Narrow() = default;
    sfpi_inline Narrow(const Wide &)
    {
    }
};

// What the makers' compiler's built-in functions return.
struct Raw;

} // namespace detail

// clang-format off
struct vFloat : detail::Vector<vFloat, true> { using Vector::Vector; };
struct vInt : detail::Vector<vInt, false> { using Vector::Vector; };
struct vUInt : detail::Vector<vUInt, false> { using Vector::Vector; };
struct vSMag : detail::Vector<vSMag, false> { using Vector::Vector; };
// clang-format on

using vFloat16a = detail::Narrow<vFloat, 0>;
using vFloat16b = detail::Narrow<vFloat, 1>;
using vMag = detail::Narrow<vUInt, 31>;
using vUInt16 = detail::Narrow<vUInt, 16>;
using vUInt8 = detail::Narrow<vUInt, 8>;
using vSMag16 = detail::Narrow<vSMag, 16>;
using vSMag8 = detail::Narrow<vSMag, 8>;

struct detail::Raw : vFloat {
    static constexpr bool untyped = true;
};

// Half-precision immediates, from a float or from their bits.
using sFloat16a = vFloat16a;
using sFloat16b = vFloat16b;

namespace detail
{

template <class A, class B>
concept AnyOperand = IsOperand<A> || IsOperand<B>;

// The type of arithmetic on the two: that of the first one with a type of its own.
template <class A, class B>
using Common = typename std::conditional_t<IsOperand<A> && !(IsUntyped<A> && IsOperand<B>), A, B>::Plain;

} // namespace detail

struct vBool {
    vBool() = default;
    template <detail::IsOperand From>
    sfpi_inline vBool(const From &from)
    {
        from.read();
    }
};

#define SFPI_BINARY(symbol, ...)                                                                                       \
    template <class A, class B>                                                                                        \
    requires detail::AnyOperand<A, B> sfpi_inline __VA_ARGS__ operator symbol(const A &a, const B &b)                  \
    {                                                                                                                  \
        return detail::compute<__VA_ARGS__>(a, b);                                                                     \
    }

#define SFPI_ARITHMETIC(symbol)                                                                                        \
    SFPI_BINARY(symbol, detail::Common<A, B>)                                                                          \
    template <class A, class B>                                                                                        \
    requires detail::IsOperand<std::remove_cvref_t<A>> sfpi_inline A &operator symbol##=(A &&a, const B &b)            \
    {                                                                                                                  \
        a = a symbol b;                                                                                                \
        return a;                                                                                                      \
    }

#define SFPI_UNARY(symbol)                                                                                             \
    template <detail::IsOperand A>                                                                                     \
    sfpi_inline typename A::Plain operator symbol(const A &a)                                                          \
    {                                                                                                                  \
        return detail::compute<typename A::Plain>(a);                                                                  \
    }

#define SFPI_STEP(symbol)                                                                                              \
    template <detail::IsOperand A>                                                                                     \
    sfpi_inline A operator symbol(A &a, int)                                                                           \
    {                                                                                                                  \
        return detail::compute<A>(a);                                                                                  \
    }                                                                                                                  \
    SFPI_UNARY(symbol)

// clang-format off
SFPI_ARITHMETIC(+) SFPI_ARITHMETIC(-) SFPI_ARITHMETIC(*) SFPI_ARITHMETIC(<<) SFPI_ARITHMETIC(>>)
SFPI_ARITHMETIC(&) SFPI_ARITHMETIC(|) SFPI_ARITHMETIC(^)
SFPI_BINARY(==, vBool) SFPI_BINARY(!=, vBool) SFPI_BINARY(<, vBool)
SFPI_BINARY(<=, vBool) SFPI_BINARY(>, vBool) SFPI_BINARY(>=, vBool)
SFPI_UNARY(+) SFPI_UNARY(-) SFPI_UNARY(~) SFPI_STEP(++) SFPI_STEP(--)

sfpi_inline vBool operator&&(vBool, vBool) { return {}; }
sfpi_inline vBool operator||(vBool, vBool) { return {}; }
sfpi_inline vBool operator!(vBool) { return {}; }

// Every branch of a v_if runs, on the hardware too. No lane is tracked, so the condition stack is left alone.
struct LaneMask {
    sfpi_inline explicit LaneMask(vBool) {}
    sfpi_inline void otherwise(vBool = {}) {}
    sfpi_inline void narrow(vBool) {}
};
// clang-format on

#define v_and(condition) lanes.narrow(condition)
#define v_block v_if(::sfpi::vBool())
#define v_endblock v_endif

#undef SFPI_BINARY
#undef SFPI_ARITHMETIC
#undef SFPI_UNARY
#undef SFPI_STEP

} // namespace sfpi
