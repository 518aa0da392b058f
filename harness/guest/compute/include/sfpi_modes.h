// sfpi_modes.h: the numbers that SFPU kernels put in instructions' mode fields (from the ISA documentation's page on
// each instruction), and the options of the vector language. Part of sfpi.h.
#pragma once

namespace sfpi
{

using sfpi_declared::SFPLOAD_MOD0_FMT_SRCB, sfpi_declared::SFPSTORE_MOD0_FMT_SRCB;
using sfpi_declared::SFPLOADI_MOD0_FLOATA, sfpi_declared::SFPLOADI_MOD0_FLOATB, sfpi_declared::SFPLOADI_MOD0_LOWER;
using sfpi_declared::SFPLOADI_MOD0_SHORT, sfpi_declared::SFPLOADI_MOD0_UPPER, sfpi_declared::SFPLOADI_MOD0_USHORT;
using sfpi_declared::SFPSETCC_MOD1_LREG_EQ0, sfpi_declared::SFPSETCC_MOD1_LREG_GTE0;
using sfpi_declared::SFPSETCC_MOD1_LREG_LT0, sfpi_declared::SFPSETCC_MOD1_LREG_NE0;
using sfpi_declared::SFPSHFT2_MOD1_SUBVEC_SHFLROR1;

// A vector is every other column of four rows, so the next one is two addresses on.
constexpr unsigned SFP_DESTREG_STRIDE = 2;

constexpr unsigned SFPABS_MOD1_INT = 0, SFPABS_MOD1_FLOAT = 1;
constexpr unsigned SFPARECIP_MOD1_RECIP = 0;
constexpr unsigned SFPCAST_MOD1_INT32_TO_FP32_RNE = 0, SFPCAST_MOD1_SM32_TO_FP32_RNE = 0;
constexpr unsigned SFPENCC_IMM12_BOTH = 3, SFPENCC_MOD1_EU_R1 = 0, SFPENCC_MOD1_EI_RI = 10;
constexpr unsigned SFPEXEXP_MOD1_NODEBIAS = 1, SFPEXEXP_MOD1_SET_CC_SGN_EXP = 2, SFPEXEXP_MOD1_SET_CC_COMP_EXP = 8;
constexpr unsigned SFPEXMAN_MOD1_PAD9 = 1;
constexpr unsigned SFPIADD_MOD1_ARG_LREG_DST = 0, SFPIADD_MOD1_ARG_IMM = 1, SFPIADD_MOD1_ARG_2SCOMP_LREG_DST = 2;
constexpr unsigned SFPIADD_MOD1_CC_LT0 = 0, SFPIADD_MOD1_CC_NONE = 4, SFPIADD_MOD1_CC_GTE0 = 8;
constexpr unsigned SFPLOAD_MOD0_FMT_FP16B = 2, SFPSTORE_MOD0_FMT_FP16B = 2;
constexpr unsigned SFPLZ_MOD1_CC_NE0 = 2;
constexpr unsigned SFPMAD_MOD1_OFFSET_NONE = 0;
constexpr unsigned SFPMUL24_MOD1_LOWER = 0, SFPMUL24_MOD1_UPPER = 1;
constexpr unsigned SFPSHFT2_MOD1_SUBVEC_SHFLSHR1 = 4, SFPSHFT2_MOD1_SHFT_LREG = 5, SFPSHFT2_MOD1_SHFT_IMM = 6;
constexpr unsigned SFPSTOCHRND_RND_EVEN = 0;
constexpr unsigned SFPSTOCHRND_MOD1_FP32_TO_FP16A = 0, SFPSTOCHRND_MOD1_FP32_TO_FP16B = 1;
constexpr unsigned SFPSTOCHRND_MOD1_FP32_TO_UINT8 = 2, SFPSTOCHRND_MOD1_FP32_TO_INT8 = 3;
constexpr unsigned SFPSTOCHRND_MOD1_FP32_TO_UINT16 = 6, SFPSTOCHRND_MOD1_FP32_TO_INT16 = 7;
constexpr unsigned SFPSWAP_MOD1_SWAP = 0, SFPSWAP_MOD1_VEC_MIN_MAX = 1;

enum class DataLayout { Default, FSrcB, F16a, F16b, F32, I32, U32, M32, SM32, U16 };
enum class LRegs { LReg0, LReg1, LReg2, LReg3, LReg4, LReg5, LReg6, LReg7 };

// These choose among values, and so change nothing here.
enum class ExponentMode { Unbiased, Biased, NoDebias };
enum class FractionalHalf { Low, High };
enum class LutSign { Retain, Update };
enum class MantissaMode { FractionOnly, ImplicitOne };
enum class RoundMode { Nearest, NearestEven, NearestAway, NearestStochastic };
enum class ShiftMode { Logical, Arithmetic };

} // namespace sfpi
