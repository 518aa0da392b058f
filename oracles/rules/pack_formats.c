/* The formats that the packers of Wormhole and Blackhole can read from Dest and write to L1. The library's source
 * format is the hardware's intermediate one, between the early conversion and the late. */
#include "oracles/rules/shared.h"

static bool is_real(uint32_t format)
{
    return is_format_of(format, FAMILY_FLOAT) || is_format_of(format, FAMILY_BLOCK);
}

static bool has_short_exponent(uint32_t format)
{
    return format == FORMAT_Float16 || format == FORMAT_Bfp8 || format == FORMAT_Bfp4 || format == FORMAT_Bfp2 ||
           is_same_code(format, FORMAT_Lf8);
}

static const char *check_pack_pair(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    uint32_t in = inputs[0];
    uint32_t out = inputs[1];
    if (is_format_of(in, FAMILY_BLOCK) && formats[in].bits < 8) {
        return "a source format of under 8 bits";
    }
    if (!is_real(in)) {
        return is_same_code(in, out) ? NULL : "integers packed to another format";
    }
    if (!is_real(out)) {
        return is_same_code(out, FORMAT_Int8) ? "floats packed to 8-bit integers" : "floats packed to wider integers";
    }
    return in == FORMAT_Float32 && out == FORMAT_Tf32 ? "Float32 packed to Tf32" : NULL;
}

const struct rule rule_pack_pair = {
    .id = "V-FMT-7",
    .grade = GRADE_A,
    .statement = "The packer's last conversion takes a float of at least 8 bits to any float, except Float32 to Tf32, "
                 "and an integer only to an integer of the same width.",
    .source = "ISA Packers/FormatConversion.md, late conversion",
    .check = check_pack_pair,
};

static const char *check_pack_alias(const struct chip_facts *chip, const uint32_t *inputs)
{
    bool renames = !check_pack_pair(chip, inputs) && !is_real(inputs[0]) && inputs[0] != inputs[1];
    return renames ? "two names of one format code" : NULL;
}

const struct rule rule_pack_alias = {
    .id = "V-FMT-8",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "Signed and unsigned integers are not packed to each other. The hardware sees a legal pair, and "
                 "Tenstorrent runs no other.",
    .source = "tt-llk/tests/python_tests/helpers/data_format_inference.py; ISA Packers/FormatConversion.md",
    .check = check_pack_alias,
};

static const char *check_pack_e4m3(const struct chip_facts *chip, const uint32_t *inputs)
{
    bool misread = !check_pack_pair(chip, inputs) && inputs[1] == FORMAT_Fp8_e4m3 && formats[inputs[0]].bits != 16;
    return misread ? "Fp8_e4m3 from a source that is no 16-bit float" : NULL;
}

const struct rule rule_pack_e4m3 = {
    .id = "V-FMT-12",
    .grade = GRADE_D,
    .statement = "Fp8_e4m3 is packed from a 16-bit float. The packer converts it from Float16, so strides in bytes of "
                 "any other size of datum reach the wrong rows of Dest.",
    .source = "ISA Packers/InputAddressGenerator.md, Packers/FormatConversion.md; the tile on the model",
    .check = check_pack_e4m3,
};

static const char *check_pack_width(const struct chip_facts *chip, const uint32_t *inputs)
{
    bool narrows = chip->chip == CHIP_WORMHOLE && inputs[0] == FORMAT_Float16 && inputs[1];
    return narrows ? "a Float16 source read from a 32-bit Dest" : NULL;
}

const struct rule rule_pack_width = {
    .id = "V-FMT-9",
    .grade = GRADE_A,
    .statement = "Wormhole's packer cannot narrow an exponent as it reads Dest, so its source format is not Float16 "
                 "when Dest holds Float32.",
    .source = "ISA Packers/FormatConversion.md, early conversion",
    .check = check_pack_width,
};

static const char *check_pack_undescribed(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (is_same_code(inputs[0], FORMAT_Lf8)) {
        return "an 8-bit float source";
    }
    return inputs[0] == FORMAT_Bfp8 && inputs[1] ? "a Bfp8 source read from a 32-bit Dest" : NULL;
}

const struct rule rule_pack_undescribed = {
    .id = "V-FMT-10",
    .grade = GRADE_A,
    .unspecified = true,
    .statement = "The packer's source is not Bfp8 with a 32-bit Dest, nor an 8-bit float. The ISA describes neither "
                 "the first, nor the second without a raw read, which the library does not ask for.",
    .source = "ISA Packers/FormatConversion.md, configuring the conversions",
    .check = check_pack_undescribed,
};

static bool reads_as_written(uint32_t written, uint32_t read, bool wide_dest)
{
    if (is_real(written) != is_real(read) || (written == FORMAT_UInt16) != (read == FORMAT_UInt16)) {
        return false;
    }
    if (wide_dest) {
        return true;
    }
    return is_dest_only_format(written) == is_dest_only_format(read) &&
           has_short_exponent(written) == has_short_exponent(read);
}

static const char *check_pack_matches(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return reads_as_written(inputs[0], inputs[1], inputs[2]) ? NULL : "Dest read as a type that it does not hold";
}

const struct rule rule_pack_matches = {
    .id = "V-FMT-11",
    .grade = GRADE_A,
    .statement = "Dest holds bare bits, so the packer's source format names what was written there: floats or "
                 "integers, and in a 16-bit Dest the same width of datum and of exponent.",
    .source = "ISA Dst.md; Packers/FormatConversion.md, early conversion",
    .check = check_pack_matches,
};
