/* A unit works from its registers, which only a configure or a reconfigure writes. So what it was last configured for
 * must agree with the buffer that a later init or run names. */
#include "oracles/rules/shared.h"

/* Int32 and UInt32 leave the same registers behind. The other names that share a code differ in a flag. */
static bool configure_alike(uint32_t format, uint32_t other)
{
    return format == other || (is_same_code(format, FORMAT_Int32) && is_same_code(other, FORMAT_Int32));
}

static const char *check_same_format(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (configure_alike(inputs[0], inputs[1])) {
        return NULL;
    }
    return is_same_code(inputs[0], inputs[1]) ? "configured for another format with the same 4-bit code"
                                              : "configured for another format";
}

const struct rule rule_same_format = {
    .id = "V-CFG-1",
    .grade = GRADE_A,
    .statement = "A unit is used on buffers of the format that it was last configured for. Otherwise it reads or "
                 "writes their bytes as the other format.",
    .source = "ISA UNPACR_Regular.md, Packers/FormatConversion.md",
    .check = check_same_format,
};

static const char *check_same_register_format(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    /* Every other L1 format fixes the register format, by V-FMT-1. */
    return inputs[2] == FORMAT_Float32 && inputs[0] != inputs[1] ? "configured for another register format" : NULL;
}

const struct rule rule_same_register_format = {
    .id = "V-CFG-2",
    .grade = GRADE_A,
    .statement = "An unpacker was last configured to narrow Float32 to the format that math expects of the operand.",
    .source = "ISA UNPACR_Regular.md, SrcASrcB.md",
    .check = check_same_register_format,
};

static const char *check_same_face_rows(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_face_rows(inputs[1]) && inputs[0] != inputs[1] ? "configured for another height of face" : NULL;
}

const struct rule rule_same_face_rows = {
    .id = "V-CFG-3",
    .grade = GRADE_A,
    .statement = "An unpacker was last configured for the operand's height of face, which is its stride from one face "
                 "to the next in L1.",
    .source = "ISA UNPACR_Regular.md: XDim",
    .check = check_same_face_rows,
};

static bool counts_differ(const uint32_t *inputs)
{
    uint64_t faces = (uint64_t)inputs[1] * inputs[2];
    return is_face_count(faces) && is_face_rows(inputs[3]) && faces != inputs[0];
}

static const char *check_same_exponents(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool moved = counts_differ(inputs) && is_format_of(inputs[4], FAMILY_BLOCK) &&
                 exponent_words(inputs[3], inputs[0]) != exponent_words(inputs[3], inputs[1] * inputs[2]);
    return moved ? "a block format, configured for another count of faces" : NULL;
}

const struct rule rule_same_exponents = {
    .id = "V-CFG-4",
    .grade = GRADE_A,
    .statement = "For a block format, a unit was last configured for the buffer's count of faces. The count sizes the "
                 "section of exponents, and so places the datums that follow it.",
    .source = "ISA UNPACR_Regular.md: ZDim; Packers/OutputAddressGenerator.md",
    .check = check_same_exponents,
};

static const char *check_same_face_count(const struct chip_facts *chip, const uint32_t *inputs)
{
    return counts_differ(inputs) && !check_same_exponents(chip, inputs) ? "configured for another count of faces"
                                                                        : NULL;
}

const struct rule rule_same_face_count = {
    .id = "V-CFG-5",
    .grade = GRADE_D,
    .unspecified = true,
    .statement =
        "For a tilize of two operands, each unpacker was last configured for its buffer's count of faces, even "
        "where no exponents move. The tile is right without that, and Tenstorrent runs no such case.",
    .source = "ISA UNPACR_Regular.md: ZDim; the tile on the model",
    .check = check_same_face_count,
};

static const char *check_same_pack_source(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    bool reads_alike = is_same_code(inputs[0], inputs[1]) || (inputs[2] == FORMAT_Fp8_e4m3 && inputs[3]);
    return reads_alike ? NULL : "configured for another source format";
}

const struct rule rule_same_pack_source = {
    .id = "V-CFG-6",
    .grade = GRADE_D,
    .statement =
        "The packer was last configured to read Dest in the source format of the buffer that it packs to. Only "
        "Fp8_e4m3 from a 32-bit Dest is read alike from either 16-bit float.",
    .source = "ISA Packers/FormatConversion.md, early conversion; for Fp8_e4m3, the tile on the model",
    .check = check_same_pack_source,
};
