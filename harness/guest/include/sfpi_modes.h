// sfpi_modes.h: the numbers that SFPU kernels put in instructions' mode fields, from the ISA documentation's page on
// each instruction, and the options of the vector language. Part of sfpi.h.
#pragma once

namespace sfpi
{

// A vector is every other column of four rows, so the next one is two addresses on.
constexpr unsigned SFP_DESTREG_STRIDE = 2;

constexpr unsigned SFPABS_MOD1_INT = 0, SFPABS_MOD1_FLOAT = 1;
constexpr unsigned SFPARECIP_MOD1_RECIP = 0, SFPARECIP_MOD1_COND_RECIP = 1, SFPARECIP_MOD1_EXP = 2;
constexpr unsigned SFPCAST_MOD1_INT32_TO_FP32_RNE = 0, SFPCAST_MOD1_SM32_TO_FP32_RNE = 0;
constexpr unsigned SFPCAST_MOD1_INT32_TO_FP32_RNS = 1, SFPCAST_MOD1_SM32_TO_FP32_RNS = 1;
constexpr unsigned SFPENCC_IMM12_NEITHER = 0, SFPENCC_IMM12_BOTH = 3, SFPENCC_MOD1_EU_R1 = 0, SFPENCC_MOD1_EI_RI = 10;
constexpr unsigned SFPEXEXP_MOD1_DEBIAS = 0, SFPEXEXP_MOD1_NODEBIAS = 1;
constexpr unsigned SFPEXEXP_MOD1_SET_CC_SGN_EXP = 2, SFPEXEXP_MOD1_SET_CC_COMP_EXP = 8;
constexpr unsigned SFPEXMAN_MOD1_PAD8 = 0, SFPEXMAN_MOD1_PAD9 = 1;
constexpr unsigned SFPIADD_MOD1_ARG_LREG_DST = 0, SFPIADD_MOD1_ARG_IMM = 1, SFPIADD_MOD1_ARG_2SCOMP_LREG_DST = 2;
constexpr unsigned SFPIADD_MOD1_CC_LT0 = 0, SFPIADD_MOD1_CC_NONE = 4, SFPIADD_MOD1_CC_GTE0 = 8;
constexpr unsigned SFPLOAD_MOD0_FMT_SRCB = 0, SFPLOAD_MOD0_FMT_FP16A = 1, SFPLOAD_MOD0_FMT_FP16B = 2;
constexpr unsigned SFPLOAD_MOD0_FMT_FP32 = 3, SFPLOAD_MOD0_FMT_INT32 = 4, SFPLOAD_MOD0_FMT_UINT16 = 6;
constexpr unsigned SFPLOAD_MOD0_FMT_HI16 = 7, SFPLOAD_MOD0_FMT_INT16 = 8, SFPLOAD_MOD0_FMT_LO16 = 9;
constexpr unsigned SFPLOAD_MOD0_FMT_SM32 = 12;
constexpr unsigned SFPSTORE_MOD0_FMT_SRCB = 0, SFPSTORE_MOD0_FMT_FP16A = 1, SFPSTORE_MOD0_FMT_FP16B = 2;
constexpr unsigned SFPSTORE_MOD0_FMT_FP32 = 3, SFPSTORE_MOD0_FMT_INT32 = 4, SFPSTORE_MOD0_FMT_UINT16 = 6;
constexpr unsigned SFPSTORE_MOD0_FMT_HI16 = 7, SFPSTORE_MOD0_FMT_INT16 = 8, SFPSTORE_MOD0_FMT_LO16 = 9;
constexpr unsigned SFPLOADI_MOD0_FLOATB = 0, SFPLOADI_MOD0_FLOATA = 1, SFPLOADI_MOD0_USHORT = 2;
constexpr unsigned SFPLOADI_MOD0_SHORT = 4, SFPLOADI_MOD0_UPPER = 8, SFPLOADI_MOD0_LOWER = 10;
constexpr unsigned SFPLZ_MOD1_CC_NE0 = 2, SFPLZ_MOD1_NOSGN_MASK = 4, SFPLZ_MOD1_CC_COMP = 8;
constexpr unsigned SFPMAD_MOD1_OFFSET_NONE = 0;
constexpr unsigned SFPMUL24_MOD1_LOWER = 0, SFPMUL24_MOD1_UPPER = 1;
constexpr unsigned SFPSETCC_MOD1_LREG_LT0 = 0, SFPSETCC_MOD1_IMM_BIT0 = 1, SFPSETCC_MOD1_LREG_NE0 = 2;
constexpr unsigned SFPSETCC_MOD1_LREG_GTE0 = 4, SFPSETCC_MOD1_LREG_EQ0 = 6;
constexpr unsigned SFPSHFT2_MOD1_COPY4 = 0, SFPSHFT2_MOD1_SUBVEC_CHAINED_COPY4 = 1;
constexpr unsigned SFPSHFT2_MOD1_SUBVEC_SHFLROR1_AND_COPY4 = 2, SFPSHFT2_MOD1_SUBVEC_SHFLROR1 = 3;
constexpr unsigned SFPSHFT2_MOD1_SUBVEC_SHFLSHR1 = 4, SFPSHFT2_MOD1_SHFT_LREG = 5, SFPSHFT2_MOD1_SHFT_IMM = 6;
constexpr unsigned SFPSTOCHRND_RND_EVEN = 0, SFPSTOCHRND_RND_STOCH = 1, SFPSTOCHRND_RND_ZERO = 2;
constexpr unsigned SFPSTOCHRND_MOD1_FP32_TO_FP16A = 0, SFPSTOCHRND_MOD1_FP32_TO_FP16B = 1;
constexpr unsigned SFPSTOCHRND_MOD1_FP32_TO_UINT8 = 2, SFPSTOCHRND_MOD1_FP32_TO_INT8 = 3;
constexpr unsigned SFPSTOCHRND_MOD1_INT32_TO_UINT8 = 4, SFPSTOCHRND_MOD1_INT32_TO_INT8 = 5;
constexpr unsigned SFPSTOCHRND_MOD1_FP32_TO_UINT16 = 6, SFPSTOCHRND_MOD1_FP32_TO_INT16 = 7;
constexpr unsigned SFPSWAP_MOD1_SWAP = 0, SFPSWAP_MOD1_VEC_MIN_MAX = 1, SFPSWAP_MOD1_VEC_MAX_MIN = 9;

enum class DataLayout { Default, FSrcB, F16a, F16b, F32, I32, U32, M32, SM32, U16, SM16, LO16, HI16 };
enum class LRegs { LReg0, LReg1, LReg2, LReg3, LReg4, LReg5, LReg6, LReg7 };

// Each of these has the number of the mode that it asks for.
enum class ExponentMode { Unbiased, Biased, Debias = Unbiased, NoDebias = Biased };
enum class FractionalHalf { Low, High };
enum class LutMode { Fp32x3 = 0, Fp16x6_HWM3 = 2, Fp16x6_HWM4 = 3, Fp16x3 = 10, Fp8x3 };
enum class LutSign { Update, Retain = 4 };
enum class LZMode { All, IgnoreSign = 4 };
enum class MantissaMode { WithUnitBit, FractionOnly, ImplicitOne = WithUnitBit };
enum class RecipMode { All, IfNegative };
enum class RoundMode { Nearest, NearestStochastic, Zero, NearestAway = 0, NearestEven = 0, Stochastic = 1 };
enum class ShiftMode { Logical, Arithmetic = 2 };

enum class LdexpMode { Correct, Fast };

} // namespace sfpi
