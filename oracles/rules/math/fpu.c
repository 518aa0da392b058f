/* What all of the matrix unit's arithmetic asks of its operands. */
#include "oracles/rules/math/math.h"

enum operand_type { OPERAND_NONE, OPERAND_LONG_EXPONENT, OPERAND_SHORT_EXPONENT, OPERAND_INT8, OPERAND_INT16 };

static enum operand_type operand_type(uint32_t format)
{
    switch (format) {
    case FORMAT_Tf32:
    case FORMAT_Float16_b:
    case FORMAT_Bfp8_b:
    case FORMAT_Bfp4_b:
    case FORMAT_Bfp2_b:
        return OPERAND_LONG_EXPONENT;
    case FORMAT_Float16:
    case FORMAT_Bfp8:
    case FORMAT_Bfp4:
    case FORMAT_Bfp2:
    case FORMAT_Lf8:
    case FORMAT_Fp8_e4m3:
        return OPERAND_SHORT_EXPONENT;
    case FORMAT_Int8:
    case FORMAT_UInt8:
        return OPERAND_INT8;
    case FORMAT_UInt16:
        return OPERAND_INT16;
    default:
        return OPERAND_NONE;
    }
}

static const char *check_operand_types(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    enum operand_type a = operand_type(inputs[0]), b = operand_type(inputs[1]);
    if (a == OPERAND_NONE || b == OPERAND_NONE) {
        return NULL;
    }
    if (a == OPERAND_INT16 || b == OPERAND_INT16) {
        return "arithmetic on 16-bit integers";
    }
    return a != b ? "operands of two types" : NULL;
}

const struct rule rule_operand_types = {
    .id = "V-FPU-1",
    .grade = GRADE_A,
    .statement = "Both operands are floats with 8-bit exponents, or floats with 5-bit exponents, or 8-bit integers. "
                 "The matrix unit decodes SrcB by SrcA's type, and has no arithmetic on 16-bit integers.",
    .source = "ISA ELWADD.md, MVMUL.md: supported data type combinations",
    .check = check_operand_types,
};

static const char *check_zero_flag(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return inputs[0] == PRESERVED_AFTER_INIT ? "denormals kept since the op's init" : NULL;
}

const struct rule rule_zero_flag = {
    .id = "V-ZERO-1",
    .grade = GRADE_C,
    .statement = "Arithmetic runs with the zero flag that its init left. A copy or a transpose in Dest sets the flag "
                 "to keep denormals, so the op is initialised again after one.",
    .source = "ISA MVMUL.md: FlushDenormals; llk_lib/llk_math_matmul.h and llk_math_reduce.h, the notes on init",
    .check = check_zero_flag,
};
