/* Typecasts and quantisation. A typecast of a block format runs the code of Float16_b's. */
#include "generators/sfpu/rows.h"

#define FORMATS_TO(format) "<uint32_t(FORMAT), uint32_t(DataFormat::" format ")>"
#define TYPECAST(form, format, from, to)                                                                               \
    ROW("typecast." form, UNARY("typecast"), "typecast_tile_init" FORMATS_TO(format) "()",                             \
        "typecast_tile" FORMATS_TO(format) "(a)"),                                                                     \
        1, from, SFPU_DISABLE_SFPLOADMACRO, .result_type = (to)

#define WIDE_FLOATS (SFPU_BF16_IN_32 | SFPU_FP32)
#define WORDS (SFPU_INT32 | SFPU_UINT32)
#define BYTES (SFPU_UINT8 | SFPU_INT8)

/* The second operand is the scale, and `p` is what the init is given for the zero point. */
#define QUANTISE(name, init, call, from, to)                                                                           \
    ROW(name, "quantization", init "_tile_init(p)", call "_tile(a, b, out)"), 2, from, PARAMETERS({3}, {-20}),         \
        .other_type = SFPU_FP32, .result_type = (to)

static const struct sfpu_function functions[] = {
    {QUANTISE("dequant", "dequant", "dequant", SFPU_INT32, SFPU_FP32)},
    {QUANTISE("dequant.int8", "dequant_int8", "dequant_int8", SFPU_INT8, SFPU_FP32)},
    {QUANTISE("quant", "quant", "quant", SFPU_FP32, SFPU_INT32)},
    {QUANTISE("quant.to_int8", "quant_int8", "quant_int8", SFPU_FP32, SFPU_INT8)},
    {QUANTISE("quant.to_uint8", "quant_uint8", "quant", SFPU_FP32, SFPU_UINT8)},
    {QUANTISE("requant", "requant", "requant", SFPU_INT32, SFPU_INT32)},
    {QUANTISE("requant.int8", "requant_int8_in", "requant_int8_in", SFPU_INT8, SFPU_INT32)},
    {QUANTISE("requant.int8_to_int8", "requant_int8_in_int8_out", "requant_int8_in_int8_out", SFPU_INT8, SFPU_INT8)},
    {QUANTISE("requant.int8_to_uint8", "requant_int8_in_uint8_out", "requant_int8_in", SFPU_INT8, SFPU_UINT8)},
    {QUANTISE("requant.to_int8", "requant_int8", "requant_int8", SFPU_INT32, SFPU_INT8)},
    {QUANTISE("requant.to_uint8", "requant_uint8", "requant", SFPU_INT32, SFPU_UINT8)},
    {TYPECAST("to_bfloat16", "Float16_b", SFPU_FP32 | WORDS | SFPU_UINT16 | BYTES, SFPU_BF16)},
    {TYPECAST("to_float32", "Float32", SFPU_BF16_IN_32 | WORDS | SFPU_UINT16_IN_32 | BYTES, SFPU_FP32)},
    {TYPECAST("to_int32", "Int32", WIDE_FLOATS | SFPU_UINT16_IN_32 | BYTES, SFPU_INT32)},
    {TYPECAST("to_int8", "Int8", WIDE_FLOATS | WORDS | SFPU_UINT16_IN_32 | SFPU_UINT8, SFPU_INT8)},
    {TYPECAST("to_uint16", "UInt16", FLOATS | WORDS | BYTES, SFPU_UINT16)},
    {TYPECAST("to_uint32", "UInt32", WIDE_FLOATS | SFPU_UINT16_IN_32 | BYTES, SFPU_UINT32)},
    {TYPECAST("to_uint8", "UInt8", WIDE_FLOATS | WORDS | SFPU_UINT16_IN_32 | SFPU_INT8, SFPU_UINT8)},
};

const struct sfpu_family sfpu_conversions = {functions, COUNT_OF(functions)};
