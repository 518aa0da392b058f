// sfpi.h: stands in for the makers' SFPU vector language, as far as the library outside the SFPU kernels needs it:
// the instructions' mode numbers (from the ISA documentation), and the vector types. The operations on vectors are
// declared and never defined. Headers that mention them compile, and a program that would compute with them does not
// link, so it is reported as not checked and never runs on a guess.
#pragma once

#include <cstdint>
#include <limits>
#include <type_traits>

#include "lltt.h"

#define sfpi_inline __attribute__((always_inline)) inline

#define v_if(condition)                                                                                                \
    {                                                                                                                  \
        ::sfpi::LaneMask lanes(condition);
#define v_elseif(condition) lanes.otherwise(condition);
#define v_else lanes.otherwise();
#define v_endif }

namespace sfpi
{

constexpr unsigned SFPLOADI_MOD0_FLOATB = 0;
constexpr unsigned SFPLOADI_MOD0_FLOATA = 1;
constexpr unsigned SFPLOADI_MOD0_USHORT = 2;
constexpr unsigned SFPLOADI_MOD0_SHORT = 4;
constexpr unsigned SFPLOADI_MOD0_UPPER = 8;
constexpr unsigned SFPLOADI_MOD0_LOWER = 10;
constexpr unsigned SFPLOAD_MOD0_FMT_SRCB = 0;
constexpr unsigned SFPSTORE_MOD0_FMT_SRCB = 0;
constexpr unsigned SFPSETCC_MOD1_LREG_LT0 = 0;
constexpr unsigned SFPSETCC_MOD1_LREG_NE0 = 2;
constexpr unsigned SFPSETCC_MOD1_LREG_GTE0 = 4;
constexpr unsigned SFPSETCC_MOD1_LREG_EQ0 = 6;
constexpr unsigned SFPSHFT2_MOD1_SUBVEC_SHFLROR1 = 3;

// Opaque: the names of their values are only ever passed to the undefined operations below.
enum class DataLayout { Default, F16b, F32, I32, SM32, U16 };
enum class RoundMode { Nearest, NearestEven, NearestAway, Stochastic };

template <class Lane>
struct Vector {
    Vector();
    template <class From>
    Vector(const From &from);
};

using vFloat = Vector<float>;
using vFloat16b = Vector<struct Bfloat16>;
using vInt = Vector<std::int32_t>;
using vUInt = Vector<std::uint32_t>;
using vSMag = Vector<struct SignMagnitude>;
using vBool = Vector<bool>;

template <class Lane, class Other>
vBool operator<(const Vector<Lane> &, const Other &);
template <class Lane, class Other>
vBool operator>(const Vector<Lane> &, const Other &);
template <class To, class From>
To convert(const From &, RoundMode = RoundMode::Nearest);

struct LaneMask {
    explicit LaneMask(vBool);
    ~LaneMask();
    void otherwise();
    void otherwise(vBool);
};

struct DestRow {
    template <DataLayout>
    DestRow mode(int address_mode = 0) const;
    template <class Lane>
    void operator=(const Vector<Lane> &) const;
};

struct Dest {
    DestRow operator[](int row) const;
    void operator++(int) const;
};

extern const Dest dst_reg;

} // namespace sfpi
