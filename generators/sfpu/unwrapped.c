/* Functions of the SFPU's headers that the compute API does not wrap. Each is called as the API calls the others. */
#include "generators/sfpu/rows.h"

#define WIDTHS (SFPU_BF16 | SFPU_FP32)
#define PLAIN_INIT "MATH(SFPU_UNARY_INIT(unused))"

#define CALL_WITH(name, header, init, function, templates, arguments)                                                  \
    ROW(name, header, init,                                                                                            \
        "MATH(SFPU_UNARY_CALL(DST_SYNC_MODE, DST_ACCUM_MODE, " function ", (" templates                                \
        "), a, VectorMode::RC" arguments "))"),                                                                        \
        1
#define CALL(name, header, init, function, templates, arguments)                                                       \
    CALL_WITH(name, header, init, function, "APPROX" templates, arguments)
#define PLAIN(name, header, function, templates, arguments)                                                            \
    CALL(name, header, PLAIN_INIT, function, templates, arguments)
#define SCALAR(name, argument)                                                                                         \
    PLAIN(name "_unary.llk", UNARY("binop_with_scalar"), "calculate_" name, ", 8, DST_ACCUM_MODE", ", " argument),     \
        SFPU_FP32, PARAMETERS({-4})
#define COMPARE(name, function, type, arguments) PLAIN(name, UNARY("comp"), function, ", SfpuType::" type, arguments)
#define WITH_ZERO(name, type)                                                                                          \
    {COMPARE(name ".llk", "_calculate_zero_comp_", type, ", 8u"), WIDTHS},                                             \
    {                                                                                                                  \
        COMPARE(name ".llk_int32", "_calculate_zero_comp_int_", type, ""), SFPU_INT32                                  \
    }
#define WITH_P(name) COMPARE(name ".llk", "_calculate_comp_unary_", name, ", p"), WIDTHS, PARAMETERS({0.5}, {-3})
#define WITH_M(name)                                                                                                   \
    COMPARE(name ".llk_int32", "_calculate_comp_unary_int_", name, ", int(m)"), SFPU_INT32, PARAMETERS({5}, {-70000})
#define SERIES(name, function)                                                                                         \
    PLAIN(name ".maclaurin", UNARY("trigonometry"), function, ", 8", ", 8"), WIDTHS, SFPU_APPROX
#define TANH_TABLE "MATH(SFPU_UNARY_INIT_FN(unused, sfpu::tanh_derivative_init, (APPROX)))"
#define LOGARITHM(name, templates, arguments)                                                                          \
    CALL(name, "sfpu/ckernel_sfpu_log", "MATH(SFPU_UNARY_INIT_FN(unused, sfpu::_init_log_, (APPROX)))",                \
         "_calculate_log_", templates, arguments),                                                                     \
        WIDTHS

static const struct sfpu_function functions[] = {
    {SCALAR("add", "p")},
    {PLAIN("add1", "ckernel_sfpu_add1", "calculate_add1", "", ""), WIDTHS},
    {PLAIN("cast_fp32_to_fp16a", "ckernel_sfpu_cast_fp32_to_fp16a", "cast_fp32_to_fp16a", "", ""), SFPU_FP32},
    {SERIES("cos", "_calculate_cosine_")},
    {SCALAR("div", "one_over_p")},
    WITH_ZERO("eqz", "equal_zero"),
    WITH_ZERO("gez", "greater_than_equal_zero"),
    WITH_ZERO("gtz", "greater_than_zero"),
    WITH_ZERO("lez", "less_than_equal_zero"),
    {LOGARITHM("log.llk", ", false, 8", ", 8, 0u")},
    /* The scale is a Float16. */
    {LOGARITHM("log_with_base.llk", ", true, 8", ", 8, 0x3800u"), PARAMETERS({0.5})},
    WITH_ZERO("ltz", "less_than_zero"),
    {SCALAR("mul", "p")},
    WITH_ZERO("nez", "not_equal_zero"),
    {PLAIN("relu_max.llk", UNARY("relu"), "relu_max", "", ", p"), WIDTHS, PARAMETERS({5})},
    /* It takes its integer as a float. */
    {CALL_WITH("relu_max.llk_int32", UNARY("relu"), "relu_max_tile_init()", "_relu_max_",
               "sfpi::vInt, APPROX, 8, uint32_t", ", p"),
     SFPU_INT32, PARAMETERS({5}, {70000})},
    {PLAIN("relu_min.llk", UNARY("relu"), "relu_min", "", ", p"), WIDTHS, PARAMETERS({5})},
    {CALL_WITH("relu_min.llk_int32", UNARY("relu"), "relu_min_tile_init()", "_relu_min_",
               "sfpi::vInt, APPROX, 8, uint32_t", ", m"),
     SFPU_INT32, PARAMETERS({5}, {0}, {-1}, {-70000}, {INT32_MAX}, {INT32_MIN})},
    {SCALAR("rsub", "p")},
    {SERIES("sin", "_calculate_sine_")},
    {SCALAR("sub", "p")},
    {CALL("tanh_derivative.llk", UNARY("tanh_derivative.h ") "sfpu/ckernel_sfpu_tanh_derivative", TANH_TABLE,
          "_calculate_tanh_derivative_", ", 0, 8", ", 8"),
     WIDTHS},
    {CALL("tanh_derivative.table", UNARY("tanh_derivative"), TANH_TABLE, "calculate_tanh_derivative", "", ""), WIDTHS},
    {WITH_P("unary_eq")},
    {WITH_M("unary_eq")},
    {WITH_P("unary_ge")},
    {WITH_P("unary_gt")},
    {WITH_P("unary_le")},
    {WITH_P("unary_lt")},
    {WITH_P("unary_ne")},
    {WITH_M("unary_ne")},
};

const struct sfpu_family sfpu_unwrapped = {functions, COUNT_OF(functions)};
