/* The formats that the unpackers of Wormhole and Blackhole can deliver, and the Dest that they then need. */
#include "oracles/rules/shared.h"

enum { FORMAT_FIELD_MASK = 0xF };

bool is_format_of(uint32_t format, enum format_family family)
{
    return format < FORMAT_COUNT && formats[format].family == family;
}

bool is_dest_only_format(uint32_t format)
{
    return format == FORMAT_Float32 || format == FORMAT_Int32 || format == FORMAT_UInt32;
}

bool is_same_code(uint32_t format, uint32_t other)
{
    if (format >= FORMAT_COUNT || other >= FORMAT_COUNT) {
        return false;
    }
    /* Blackhole has every format of Wormhole's, under the same code. */
    int code = formats[format].codes[CHIP_BLACKHOLE];
    int other_code = formats[other].codes[CHIP_BLACKHOLE];
    return code != FORMAT_ABSENT && other_code != FORMAT_ABSENT && ((code ^ other_code) & FORMAT_FIELD_MASK) == 0;
}

static bool is_unpack_pair(uint32_t in, uint32_t out)
{
    bool narrows = in == FORMAT_Float32 && (out == FORMAT_Tf32 || out == FORMAT_Float16_b || out == FORMAT_Float16);
    return narrows || is_same_code(in, out);
}

static const char *check_unpack_pair(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    uint32_t in = inputs[0];
    uint32_t out = inputs[1];
    if (is_unpack_pair(in, out)) {
        return NULL;
    }
    if (in == FORMAT_Float32) {
        return "Float32 unpacked to a format that it cannot be narrowed to";
    }
    if (is_format_of(in, FAMILY_INTEGER)) {
        return "an integer format unpacked to another format";
    }
    return is_format_of(in, FAMILY_BLOCK) ? "a block format unpacked to another format"
                                          : "a float format other than Float32 unpacked to another format";
}

const struct rule rule_unpack_pair = {
    .id = "V-FMT-1",
    .grade = GRADE_A,
    .statement = "An unpacker's output format has the code of its input format, except that Float32 may become Tf32, "
                 "Float16_b or Float16. Any other pair is undefined behaviour.",
    .source = "ISA UNPACR_Regular.md, functional model",
    .check = check_unpack_pair,
};

static const char *check_unpack_alias(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] != inputs[1] && is_same_code(inputs[0], inputs[1]) ? "two names of one format code" : NULL;
}

const struct rule rule_unpack_alias = {
    .id = "V-FMT-2",
    .grade = GRADE_A,
    .unspecified = true,
    .statement = "Formats that share a 4-bit code, such as Int32 and UInt32, are not unpacked to each other. The "
                 "hardware sees a legal pair, and nothing says which meaning the result has.",
    .source = "hw/inc tensix_types.h; ISA UNPACR_Regular.md",
    .check = check_unpack_alias,
};

static const char *check_unpack_target(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    if (inputs[0] != inputs[1]) {
        return NULL;
    }
    if (inputs[0] == FORMAT_Tf32) {
        return "Tf32 in L1, unpacked to a source register";
    }
    return is_dest_only_format(inputs[0]) && !inputs[2] ? "32-bit datums unpacked to a source register" : NULL;
}

const struct rule rule_unpack_target = {
    .id = "V-FMT-3",
    .grade = GRADE_A,
    .statement = "A source register's cells have 19 bits, so 32-bit datums are unpacked to Dest or narrowed. Tf32 in "
                 "L1 can only go to Dest, where the library sends nothing but Float32 and 32-bit integers.",
    .source = "ISA UNPACR_Regular.md, functional model; SrcASrcB.md",
    .check = check_unpack_target,
};

static const char *check_unpack_tf32(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_unpack_pair(inputs[0], inputs[1]) && inputs[1] == FORMAT_Tf32 && !inputs[2] ? "Tf32 with a 16-bit Dest"
                                                                                          : NULL;
}

const struct rule rule_unpack_tf32 = {
    .id = "V-FMT-4",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "An unpacker delivers Tf32 only with a 32-bit Dest. The hardware allows a 16-bit one, and "
                 "Tenstorrent never chooses it.",
    .source = "tt-llk/tests/python_tests/helpers/data_format_inference.py",
    .check = check_unpack_tf32,
};

static const char *check_integer_mode(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_same_code(inputs[0], FORMAT_Int8) && !inputs[1] ? "8-bit integers with a 16-bit Dest" : NULL;
}

const struct rule rule_integer_mode = {
    .id = "V-FMT-5",
    .grade = GRADE_A,
    .statement = "8-bit integers need a 32-bit Dest. Integer arithmetic writes 32-bit rows whatever Dest's mode, and "
                 "from a 16-bit Dest the packer keeps only an 8-bit integer's sign.",
    .source = "ISA ELWADD.md, MVMUL.md, Packers/FormatConversion.md",
    .check = check_integer_mode,
};

static const char *check_wide_datums(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return is_dest_only_format(inputs[0]) && !inputs[1] ? "32-bit datums with Dest in its 16-bit mode" : NULL;
}

const struct rule rule_wide_datums = {
    .id = "V-FMT-6",
    .grade = GRADE_B,
    .unspecified = true,
    .statement = "32-bit datums are unpacked to a Dest that is in its 32-bit mode. The unpacker and the packer follow "
                 "the format whatever the mode, so a plain copy may work without it.",
    .source = "tt-llk/tests/python_tests/helpers/constraints.py; ISA UNPACR_Regular.md",
    .check = check_wide_datums,
};
