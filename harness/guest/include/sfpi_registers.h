// sfpi_registers.h: Dest, the LRegs and the constants, as the vector language names them. Reading or writing one is an
// instruction in the thread's queue, and so keeps its place among raw instructions. Part of sfpi.h.
#pragma once

#include "sfpi_functions.h"

namespace sfpi
{
namespace detail
{

// The library keeps address modifier 7 free of steps. Wormhole's field has two bits, and a base adds the third.
constexpr unsigned ADDRESS_MODE_SHIFT = IS_WORMHOLE ? 14 : 13, NO_STEP = IS_WORMHOLE ? 3 : 7;

// The mode of SFPLOAD and SFPSTORE, in the order of DataLayout.
constexpr unsigned char access_modes[] = {0, 0, 1, 2, 3, 4, 4, 4, 4, 6, 8, 9, 7};

template <DataLayout given>
struct DestRow {
    int index;
    unsigned address_mode;

    template <DataLayout other = DataLayout::Default>
    DestRow<other == DataLayout::Default ? given : other> mode(int other_mode = -1) const
    {
        return {index, other_mode < 0 ? address_mode : unsigned(other_mode)};
    }

    template <IsVector To>
    operator To() const
    {
        const Number number = request(LOAD | operands<To>(), OUTPUT);
        if constexpr (changes_form<To> && !IS_WORMHOLE) {
            return other_integer_form(number, To::kind == SIGNED);
        } else {
            return Raw{number};
        }
    }

    Raw get() const
    {
        const vFloat value = *this;
        return value.get();
    }

    template <class From>
    void operator=(const From &from) const
    {
        using Stored = Plain<From>;
        Number number = plain_number(from);
        if constexpr (changes_form<Stored> && !IS_WORMHOLE) {
            number = other_integer_form(number, Stored::kind != SIGNED).number;
        }
        request(STORE | operands<Stored>(), 1, number);
    }

    void operator=(const DestRow &from) const
    {
        operator=<DestRow>(from);
    }

    // clang-format off
    void operator+=(vFloat other) const { *this = *this + other; }
    void operator-=(vFloat other) const { *this = *this - other; }
    void operator*=(vFloat other) const { *this = *this * other; }
    // clang-format on

  private:
    template <class T>
    static constexpr DataLayout layout_of = given == DataLayout::Default ? T::layout : given;

    // Whether one side is in two's complement and the other is not. Only Wormhole's loads and stores can convert.
    template <class T>
    static constexpr bool changes_form = (T::kind == SIGNED && layout_of<T> == DataLayout::SM32) ||
                                         (T::kind == SIGN_MAGNITUDE && layout_of<T> == DataLayout::I32);

    template <class T>
    unsigned operands() const
    {
        constexpr unsigned format =
            changes_form<T> && IS_WORMHOLE ? SFPLOAD_MOD0_FMT_SM32 : access_modes[unsigned(layout_of<T>)];
        return format << 16 | (address_mode & NO_STEP) << ADDRESS_MODE_SHIFT | (index * SFP_DESTREG_STRIDE & 0x3FF);
    }
};

struct Dest {
    DestRow<DataLayout::Default> operator[](int index) const
    {
        return {index, NO_STEP};
    }
    void operator++() const
    {
        step(1);
    }
    void operator++(int) const
    {
        step(1);
    }

    // INCRWC adds at most 15.
    void operator+=(unsigned vectors) const
    {
        for (; vectors > 7; vectors -= 7) {
            step(7);
        }
        step(vectors);
    }

  private:
    [[gnu::always_inline]] static void step(unsigned vectors)
    {
        const unsigned word = 0x38 << 24 | vectors * SFP_DESTREG_STRIDE << 14;
        LLKFUZZ_PUSH(word);
    }
};

constexpr unsigned MOV_ALL_LANES = MOV | 2;

inline Raw read_lreg(unsigned index)
{
    return {request(MOV_ALL_LANES | index << 8, OUTPUT)};
}

struct LReg {
    unsigned index;

    template <IsVector To>
    operator To() const
    {
        return get();
    }
    Raw get() const
    {
        return read_lreg(index);
    }

    template <class From>
    void operator=(const From &from) const
    {
        request(MOV_ALL_LANES | index << 4, 1, from.get().number);
    }
    void operator=(const LReg &from) const
    {
        operator=<LReg>(from);
    }

    // No variable lives in an LReg here, so none has to be kept out of one.
    void in_use() const
    {
    }
    void used() const
    {
    }
};

struct LRegFile {
    LReg operator[](LRegs which) const
    {
        return {unsigned(which)};
    }
};

template <class Type>
struct Constant {
    static constexpr Kind kind = Type::kind;
    unsigned index;

    // An integer vector has a constructor for this.
    operator vFloat() const requires(kind == FLOAT)
    {
        return get();
    }
    Raw get() const
    {
        return read_lreg(index);
    }
    void operator=(Type value) const
    {
        request(CONFIG | index << 4, 1, value.number);
    }
};

} // namespace detail

constexpr detail::Dest dst_reg;
constexpr detail::LRegFile l_reg;
constexpr detail::Constant<vFloat> vConst0p8373{8}, vConst0{9}, vConst1{10}, vConstNeg1{11};
constexpr detail::Constant<vFloat> vConstFloatPrgm0{12}, vConstFloatPrgm1{13}, vConstFloatPrgm2{14};
constexpr detail::Constant<vInt> vConstIntPrgm0{12}, vConstIntPrgm1{13}, vConstIntPrgm2{14}, vConstTileId{15};

// A hint to the register allocator.
struct lreg_pressure {
    explicit lreg_pressure(bool = true)
    {
    }
};

} // namespace sfpi
