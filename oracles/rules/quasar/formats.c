/* Quasar's formats: which conversions its unpackers and packers have, and what its registers hold. */
#include "oracles/rules/quasar/quasar.h"

#define CONVERSIONS IN_TESTS "helpers/constraints.py"
#define INFERENCE IN_TESTS "helpers/data_format_inference.py"

/* Sets of formats. */
#define SET_OF(name) ((uint64_t)1 << FORMAT_##name)
#define HALVES (SET_OF(Float16) | SET_OF(Float16_b))
#define SINGLES (SET_OF(Float32) | SET_OF(Tf32))
#define BYTES (SET_OF(Int8) | SET_OF(UInt8))
#define WORDS (SET_OF(Float32) | SET_OF(Int32))
#define PAIRS (SET_OF(MxFp4_2x_A) | SET_OF(MxFp4_2x_B))
#define INTEGERS (BYTES | SET_OF(Int16) | SET_OF(Int32))
#define NARROW_FLOATS                                                                                                  \
    (HALVES | SET_OF(Fp8P) | SET_OF(MxFp8R) | SET_OF(MxFp8P) | SET_OF(MxFp4) | SET_OF(MxInt8) | SET_OF(MxInt4) |       \
     SET_OF(MxInt2))
/* The chip has codes for these, and Tenstorrent's tables have no rows. */
#define UNLISTED_FLOATS (SET_OF(Fp8R) | SET_OF(MxFp6R) | SET_OF(MxFp6P))
#define UNLISTED_INTEGERS (SET_OF(Int4) | SET_OF(UInt4))
#define IN_L1 (SINGLES | NARROW_FLOATS | INTEGERS | UNLISTED_FLOATS | UNLISTED_INTEGERS)
#define IN_SOURCE (HALVES | SET_OF(Tf32) | BYTES | SET_OF(Int16) | PAIRS)
#define IN_DEST (HALVES | SET_OF(Float32) | INTEGERS)

static uint64_t only(uint32_t format)
{
    return format < FORMAT_COUNT ? (uint64_t)1 << format : 0;
}

static bool is_in(uint32_t format, uint64_t set)
{
    return (only(format) & set) != 0;
}

INVALID_UNLESS(l1_format, 10, B,
               "A buffer holds a format that the chip has in L1. The paired formats exist only in source registers, "
               "and UInt16 only as a mode of the SFPU.",
               INFERENCE "; hw/inc/internal/tt-2xx/quasar/tensix_types.h")
{
    return is_in(in[0], IN_L1) ? NULL : "a format that L1 cannot hold";
}

static uint64_t listed_unpacks(uint32_t l1, uint32_t target)
{
    if (is_in(l1, SINGLES)) {
        return HALVES | (target == TO_DEST ? SET_OF(Float32) : SET_OF(Tf32));
    }
    if (is_in(l1, NARROW_FLOATS)) {
        return target == TO_DEST ? HALVES : HALVES | SET_OF(Tf32) | (l1 == FORMAT_MxFp4 ? PAIRS : 0);
    }
    return only(l1) & INTEGERS & (target == TO_DEST ? IN_DEST : IN_SOURCE);
}

static uint64_t unlisted_unpacks(uint32_t l1, uint32_t target)
{
    if (is_in(l1, UNLISTED_FLOATS)) {
        return listed_unpacks(FORMAT_Fp8P, target);
    }
    if (is_in(l1, UNLISTED_INTEGERS)) {
        return BYTES;
    }
    /* One of Tenstorrent's tables lets Tf32 stand for Float32 in Dest, and the other does not. */
    return target == TO_DEST && is_in(l1, SINGLES) ? SET_OF(Tf32) : 0;
}

INVALID_UNLESS(unpack_pair, 11, B,
               "An unpacker has the conversion. Floats become Float16 or Float16_b, or Tf32 in a source register; "
               "MxFp4 may be paired there; integers stay as they are; only Dest takes 32 bits. Quasar has no paired "
               "integers.",
               CONVERSIONS "; hw/inc/internal/tt-2xx/quasar/tensix_types.h")
{
    if (is_in(in[1], listed_unpacks(in[0], in[2]) | unlisted_unpacks(in[0], in[2]))) {
        return NULL;
    }
    return in[1] == FORMAT_Int8_2x || in[1] == FORMAT_UInt8_2x ? "paired integers"
                                                               : "a conversion that no unpacker has";
}

UNSPECIFIED_UNLESS(unpack_unlisted, 12, B,
                   "Tenstorrent's tables list the unpacker's conversion. They omit Fp8R, MxFp6 and the 4-bit integers, "
                   "and disagree about Tf32 in Dest.",
                   CONVERSIONS)
{
    return is_in(in[1], unlisted_unpacks(in[0], in[2])) ? "an unlisted conversion" : NULL;
}

UNSPECIFIED_UNLESS(unpaired, 13, B, "Paired datums are only given to a matmul.",
                   IN_TESTS "quasar/test_matmul_quasar.py")
{
    return is_in(in[0], PAIRS) ? "paired datums outside a matmul" : NULL;
}

INVALID_UNLESS(dest_width, 14, B,
               "Float32 and Int32 are unpacked into a 32-bit Dest. Int16 passes through the matrix unit only into a "
               "16-bit one.",
               CONVERSIONS)
{
    if (in[2] == TO_DEST) {
        return is_in(in[0], WORDS) && !in[1] ? "32-bit datums in a 16-bit Dest" : NULL;
    }
    return in[0] == FORMAT_Int16 && in[1] ? "Int16 into a 32-bit Dest" : NULL;
}

UNSPECIFIED_UNLESS(dest_padding, 15, B,
                   "Tf32 goes into a 32-bit Dest, and narrow datums are unpacked straight into a 16-bit one. "
                   "Tenstorrent departs from that only for a typecast.",
                   CONVERSIONS)
{
    if (in[2] == TO_DEST) {
        return is_in(in[0], IN_DEST & ~WORDS) && in[1] ? "narrow datums straight into a 32-bit Dest" : NULL;
    }
    return in[0] == FORMAT_Tf32 && !in[1] ? "Tf32 into a 16-bit Dest" : NULL;
}

static uint64_t listed_packs(uint32_t source)
{
    if (is_in(source, HALVES | SET_OF(Float32))) {
        return source == FORMAT_Float32 ? NARROW_FLOATS | SINGLES : NARROW_FLOATS;
    }
    return (only(source) & INTEGERS) | (source == FORMAT_Int32 ? BYTES : 0);
}

static uint64_t unlisted_packs(uint32_t source)
{
    return is_in(source, HALVES | SET_OF(Float32)) ? UNLISTED_FLOATS : 0;
}

INVALID_UNLESS(pack_pair, 16, B,
               "The packer has the conversion. It narrows floats to floats and Int32 to 8 bits, widens nothing, and "
               "has no code for UInt16.",
               CONVERSIONS "; " INFERENCE)
{
    if (is_in(in[1], listed_packs(in[0]) | unlisted_packs(in[0]))) {
        return NULL;
    }
    return in[0] == FORMAT_UInt16 && in[1] == FORMAT_UInt16 ? "UInt16" : "a conversion that no packer has";
}

UNSPECIFIED_UNLESS(pack_unlisted, 17, B, "Tenstorrent's table lists the packer's conversion. It omits Fp8R and MxFp6.",
                   CONVERSIONS)
{
    return is_in(in[1], unlisted_packs(in[0])) ? "an unlisted conversion" : NULL;
}

INVALID_UNLESS(pack_width, 18, B, "The packer reads Float32 and Int32 only from a 32-bit Dest.", CONVERSIONS)
{
    return is_in(in[0], WORDS) && !in[1] ? "32-bit datums from a 16-bit Dest" : NULL;
}

UNSPECIFIED_UNLESS(pack_narrowed, 19, B, "The packer reads a 32-bit Dest as Float32 or Int32.", INFERENCE)
{
    return is_in(in[0], IN_DEST & ~WORDS) && in[1] ? "narrow datums from a 32-bit Dest" : NULL;
}

static uint64_t dest_formats(uint32_t source, uint32_t wide_dest)
{
    if (wide_dest) {
        return is_in(source, INTEGERS) ? SET_OF(Int32) : SET_OF(Float32);
    }
    if (is_in(source, PAIRS)) {
        return source == FORMAT_MxFp4_2x_A ? SET_OF(Float16) : SET_OF(Float16_b);
    }
    return is_in(source, SINGLES) ? HALVES : only(source);
}

INVALID_UNLESS(pack_matches, 20, B, "The packer reads Dest in the format that was written there.", INFERENCE)
{
    bool judged = is_in(in[0], IN_SOURCE | WORDS) && is_in(in[1], IN_DEST) && is_in(in[1], WORDS) == (in[2] != 0) &&
                  (in[2] || !is_in(in[0], WORDS));
    return judged && !is_in(in[1], dest_formats(in[0], in[2])) ? "another format than Dest holds" : NULL;
}

INVALID_UNLESS(arithmetic, 21, B, "Arithmetic on 8-bit integers needs a 32-bit Dest. The matrix unit only moves Int16.",
               IN_TESTS "quasar/test_matmul_quasar.py, test_unpack_reduce_col_tilizeA_strided_quasar.py; " IN_LIB
                        "llk_math_common.h")
{
    if (in[1]) {
        return NULL;
    }
    if (in[0] == FORMAT_Int16) {
        return "arithmetic on Int16";
    }
    return is_in(in[0], BYTES) ? "integer arithmetic into a 16-bit Dest" : NULL;
}

static bool are_sources(const uint32_t *pair)
{
    return is_in(pair[0], IN_SOURCE) && is_in(pair[1], IN_SOURCE);
}

static bool kinds_differ(const uint32_t *pair)
{
    return is_in(pair[0], INTEGERS) != is_in(pair[1], INTEGERS) ||
           (pair[0] == FORMAT_Int16) != (pair[1] == FORMAT_Int16);
}

INVALID_UNLESS(same_kind, 22, B, "Two operands are both floats, or both integers of one width.",
               INFERENCE ": infer_math_format")
{
    return are_sources(in) && kinds_differ(in) ? "operands of different kinds" : NULL;
}

UNSPECIFIED_UNLESS(same_exponent, 23, B,
                   "Two operands have exponents of one width, or are integers of one signedness. Tenstorrent's tests "
                   "refuse the rest, and do not say whether the chip does.",
                   INFERENCE ": infer_math_format")
{
    uint64_t odd = SET_OF(Float16) | SET_OF(MxFp4_2x_A) | SET_OF(UInt8);
    return are_sources(in) && !kinds_differ(in) && is_in(in[0], odd) != is_in(in[1], odd) ? "unlike operands" : NULL;
}
