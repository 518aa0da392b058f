#include "generators/sfpu_function.h"

#include <string.h>

#include "base/memory.h"

#define CORE "compute_kernel_api.h"
#define UNARY(header) "eltwise_unary/" header ".h"
#define TRIGONOMETRY UNARY("trigonometry")

/* The usual forms: `name`_tile_init(), then `name`_tile(0), with parameters or with the mode. */
#define PLAIN(name, header) name, header, name "_tile_init()", name "_tile(0)"
#define WITH_P(name, header) name, header, name "_tile_init()", name "_tile(0, p)"
#define WITH_P_AND_Q(name, header) name, header, name "_tile_init()", name "_tile(0, p, q)"
#define WITH_MODES(name, header) name, header, name "_tile_init<APPROX>()", name "_tile<APPROX>(0)", .has_modes = true
#define ROUNDING(name) name, UNARY("rounding"), "rounding_op_tile_init()", name "_tile(0)"

#define RECIP_MODES                                                                                                    \
    "<DST_ACCUM_MODE ? ReciprocalDestAcc::FP32 : ReciprocalDestAcc::BF16, "                                            \
    "APPROX ? ReciprocalApproxMode::Approximate : ReciprocalApproxMode::Precise>"

const struct sfpu_function sfpu_functions[] = {
    {PLAIN("abs", CORE)},
    {PLAIN("acos", TRIGONOMETRY)},
    {PLAIN("acosh", TRIGONOMETRY)},
    {PLAIN("asin", TRIGONOMETRY)},
    {PLAIN("asinh", TRIGONOMETRY)},
    {PLAIN("atan", TRIGONOMETRY)},
    {PLAIN("atanh", TRIGONOMETRY)},
    {PLAIN("cbrt", UNARY("cbrt"))},
    {ROUNDING("ceil")},
    {WITH_P_AND_Q("celu", UNARY("activations")), {1, 1}},
    {WITH_P_AND_Q("clamp", UNARY("clamp")), {-1, 1}},
    {PLAIN("cos", TRIGONOMETRY)},
    {PLAIN("cosh", TRIGONOMETRY)},
    {PLAIN("digamma", UNARY("digamma"))},
    {WITH_P("elu", UNARY("elu")), {1}},
    {PLAIN("eqz", UNARY("comp"))},
    {WITH_MODES("erf", UNARY("erf_erfc"))},
    {PLAIN("erfc", UNARY("erf_erfc"))},
    {PLAIN("erfinv", UNARY("erfinv"))},
    {WITH_MODES("exp", UNARY("exp"))},
    {PLAIN("exp2", CORE)},
    {PLAIN("expm1", CORE)},
    {ROUNDING("floor")},
    {"fmod", UNARY("fmod"), "fmod_tile_init(p, q)", "fmod_tile(0)", {2, 0.5F}},
    {ROUNDING("frac")},
    {WITH_MODES("gelu", UNARY("gelu"))},
    {WITH_MODES("gelu_derivative", UNARY("gelu"))},
    {PLAIN("gelu_tanh", UNARY("gelu"))},
    {PLAIN("gtz", UNARY("comp"))},
    {PLAIN("hardmish", UNARY("hardmish"))},
    {WITH_P("hardshrink", UNARY("activations")), {0.5F}},
    {PLAIN("hardsigmoid", UNARY("activations"))},
    {WITH_P("heaviside", CORE), {0.5F}},
    {WITH_P("leaky_relu", UNARY("relu")), {0.1F}},
    {PLAIN("lgamma_stirling", UNARY("lgamma"))},
    {PLAIN("log", CORE)},
    {PLAIN("log1p", UNARY("log1p"))},
    {"log2", CORE, "log_with_base_tile_init()", "log_with_base_tile<false, true>(0, p)", {1.44269504F}},
    {WITH_MODES("mish", UNARY("mish"))},
    {PLAIN("negative", UNARY("negative"))},
    {WITH_P("power", CORE), {2}},
    {WITH_P("prelu", UNARY("prelu")), {0.25F}},
    {WITH_P("rdiv", UNARY("rdiv")), {2}, .has_modes = true},
    {"recip", UNARY("recip"), "recip_tile_init" RECIP_MODES "()", "recip_tile" RECIP_MODES "(0)", .has_modes = true},
    {WITH_P("relu_max", UNARY("relu")), {5}},
    {WITH_P("relu_min", UNARY("relu")), {5}},
    {"remainder", UNARY("remainder"), "remainder_tile_init(p, q)", "remainder_tile(0)", {2, 0.5F}},
    {"round", UNARY("rounding"), "rounding_op_tile_init()", "round_tile(0, 0)"},
    {PLAIN("rsqrt", UNARY("rsqrt")), .has_modes = true},
    {WITH_P_AND_Q("selu", UNARY("selu")), {1.05070099F, 1.67326324F}},
    {"sigmoid", CORE, "sigmoid_tile_init<APPROX>()", "sigmoid_tile<VectorMode::RC, APPROX>(0)", .has_modes = true},
    {PLAIN("sign", CORE)},
    {PLAIN("signbit", CORE)},
    {PLAIN("silu", CORE)},
    {PLAIN("sin", TRIGONOMETRY)},
    {PLAIN("sinh", TRIGONOMETRY)},
    {"softplus", UNARY("softplus"), "softplus_tile_init()", "softplus_tile(0, p, p, q)", {1, 20}},
    {WITH_P("softshrink", UNARY("activations")), {0.5F}},
    {PLAIN("softsign", UNARY("activations"))},
    {PLAIN("sqrt", UNARY("sqrt")), .has_modes = true},
    {PLAIN("square", CORE)},
    {PLAIN("tan", TRIGONOMETRY)},
    {WITH_MODES("tanh", CORE)},
    {PLAIN("tanh_derivative", UNARY("tanh_derivative"))},
    {PLAIN("tanhshrink", UNARY("tanhshrink"))},
    {WITH_P_AND_Q("threshold", UNARY("threshold")), {5, 10}},
    {ROUNDING("trunc")},
    {WITH_P("unary_max", CORE), {0}},
    {WITH_P("unary_min", CORE), {0}},
    {WITH_P_AND_Q("xielu", UNARY("xielu")), {1, 1}},
};

const size_t sfpu_function_count = COUNT_OF(sfpu_functions);

const struct sfpu_function *sfpu_function_find(const char *name)
{
    for (size_t i = 0; i < sfpu_function_count; i++) {
        if (strcmp(sfpu_functions[i].name, name) == 0) {
            return &sfpu_functions[i];
        }
    }
    return NULL;
}
