// sfpi_registers.h: Dest, the SFPU's own registers and its constants, as the vector language names them. Part of
// sfpi.h.
#pragma once

#include "sfpi_vectors.h"

namespace sfpi
{
namespace detail
{

// The library keeps address modifier 7 free of steps. Wormhole's field has two bits, and a base adds the third.
#ifdef ARCH_WORMHOLE
constexpr unsigned ADDRESS_MODE_SHIFT = 14, NO_STEP = 3;
#else
constexpr unsigned ADDRESS_MODE_SHIFT = 13, NO_STEP = 7;
#endif

// The mode of SFPLOAD and SFPSTORE. It decides whether the rows are 16 or 32 bits wide; 0 leaves that to the config.
constexpr unsigned access_mode(DataLayout layout)
{
    switch (layout) {
    case DataLayout::Default:
    case DataLayout::FSrcB:
        return 0;
    case DataLayout::F16a:
        return 1;
    case DataLayout::F16b:
        return 2;
    case DataLayout::F32:
        return 3;
    case DataLayout::U16:
        return 6;
    default:
        return 4;
    }
}

template <DataLayout layout>
struct DestRow : Operand {
    using Plain = std::conditional_t<(access_mode(layout) < 4), vFloat, vInt>;
    static constexpr bool untyped = true;

    sfpi_inline DestRow(int index, unsigned address_mode) : index(index), address_mode(address_mode)
    {
    }
    DestRow(const DestRow &) = default;

    template <DataLayout other = layout>
    sfpi_inline DestRow<other> mode(unsigned other_mode = NO_STEP) const
    {
        return {index, other_mode};
    }

    sfpi_inline void read() const
    {
        access(SFPLOAD);
    }

    template <class From>
    sfpi_inline void operator=(const From &from) const
    {
        detail::read(from);
        access(SFPSTORE);
    }

    sfpi_inline void operator=(const DestRow &from) const
    {
        operator=<DestRow>(from);
    }

  private:
    int index;
    unsigned address_mode;

    sfpi_inline void access(Opcode opcode) const
    {
        issue(opcode, access_mode(layout) << 16 | (address_mode & NO_STEP) << ADDRESS_MODE_SHIFT |
                          (index * SFP_DESTREG_STRIDE & 0x3FF));
    }
};

struct Dest {
    sfpi_inline DestRow<DataLayout::Default> operator[](int index) const
    {
        return {index, NO_STEP};
    }
    sfpi_inline void operator++() const
    {
        *this += 1;
    }
    sfpi_inline void operator++(int) const
    {
        *this += 1;
    }

    // INCRWC adds at most 15.
    sfpi_inline void operator+=(unsigned vectors) const
    {
        for (; vectors > 7; vectors -= 7) {
            issue(INCRWC, 7 * SFP_DESTREG_STRIDE << 14);
        }
        issue(INCRWC, vectors * SFP_DESTREG_STRIDE << 14);
    }
};

template <class Type, bool any_type = false>
struct Register : Operand {
    using Plain = Type;
    static constexpr bool untyped = any_type;

    template <class From>
    sfpi_inline void operator=(const From &from) const
    {
        compute<Type>(from);
    }

    sfpi_inline Type get() const
    {
        return Type();
    }
    sfpi_inline void in_use() const
    {
    }
};

struct Registers {
    sfpi_inline Register<vFloat, true> operator[](LRegs) const
    {
        return {};
    }
};

} // namespace detail

constexpr detail::Dest dst_reg;
constexpr detail::Registers l_reg;
constexpr detail::Register<vFloat> vConst0, vConst1, vConstNeg1, vConstFloatPrgm0, vConstFloatPrgm1, vConstFloatPrgm2;
constexpr detail::Register<vInt> vConstTileId, vConstIntPrgm0, vConstIntPrgm1, vConstIntPrgm2;

// A hint to the register allocator.
struct lreg_pressure {
};

// A register's worth of a look-up table.
template <int>
struct vLut {
    sfpi_inline vLut(float, float)
    {
        detail::issue(detail::SFPLOADI);
    }
    sfpi_inline vLut(detail::Register<vFloat, true>)
    {
    }
};

using vLut8si = vLut<0>;
using vLut16ss = vLut<1>;
using vLut16ii = vLut<2>;

} // namespace sfpi
