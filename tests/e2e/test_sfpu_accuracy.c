/* The SFPU functions' worst errors over every bfloat16 input, against those that Tenstorrent measured on Wormhole
 * cards. The pinned release records them in the comments of its table of budgets, which is read here. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "oracles/sfpu/accuracy.h"
#include "oracles/sfpu/mathematics.h"
#include "tests/support/built_functions.h"
#include "tests/support/suite.h"

#define BUDGETS "tt_metal/tt-llk/tests/python_tests/helpers/sfpu_accuracy_budget.yaml"

enum { INPUTS = 1 << 16, TILES = INPUTS / FUNCTION_TILE_DATUMS, BUDGETS_BYTES_MAX = 16 << 20 };
enum { TWO_BFLOAT16_STEPS = 2 << 16 }; /* in those of a Float32 */
enum { NARROW, WIDE, NARROW_APPROXIMATE, WIDE_APPROXIMATE, SETTINGS };

/* Their sweep judges the circular functions only this far. */
#define ANGLE_MAX 65504

/* Their references, where these are not the plain function. */
static double sigmoid_slope_in_float(double x, double p, double q)
{
    (void)p, (void)q;
    return fmin(fmax(x * (double)(1.0F / 6) + 0.5, 0), 1);
}

static double tanh_derivative_that_cancels(double x, double p, double q)
{
    (void)p, (void)q;
    return 1 - tanh(x) * tanh(x);
}

static double gelu_derivative_that_cancels(double x, double p, double q)
{
    (void)p, (void)q;
    return (1 + erf(x / sqrt(2))) / 2 + x * exp(-x * x / 2) / sqrt(2 * M_PI);
}

static double gelu_that_cancels_in_float(double x, double p, double q)
{
    (void)p, (void)q;
    return x / 2 * (double)(1 + (float)erf(x / sqrt(2)));
}

static const struct pairing {
    const char *theirs, *ours;
    float input_max; /* or 0 */
    sfpu_mathematics *reference, *reference_in_16_bits;
} pairings[] = {
    {"Abs", "abs"},
    {"Acos", "acos"},
    {"Acosh", "acosh"},
    {"Asin", "asin"},
    {"Asinh", "asinh"},
    {"Atan", "atan"},
    {"Atanh", "atanh"},
    {"Cbrt", "cbrt"},
    {"Ceil", "ceil"},
    {"Celu", "celu"},
    {"Clamp", "clamp"},
    {"Cos", "cos", ANGLE_MAX},
    {"Cosh", "cosh"},
    {"Digamma", "digamma"},
    {"Elu", "elu"},
    {"EqualZero", "eqz"},
    {"Erf", "erf"},
    {"Erfc", "erfc"},
    {"Erfinv", "erfinv"},
    {"Exp", "exp"},
    {"Exp2", "exp2"},
    {"Expm1", "expm1"},
    {"Floor", "floor"},
    {"Fmod", "fmod"},
    {"Frac", "frac"},
    {"Gelu", "gelu", .reference_in_16_bits = gelu_that_cancels_in_float},
    {"GeluDerivative", "gelu_derivative", .reference = gelu_derivative_that_cancels},
    {"GeluTanh", "gelu_tanh"},
    {"GreaterThanZero", "gtz"},
    {"Hardmish", "hardmish"},
    {"Hardshrink", "hardshrink"},
    {"Hardsigmoid", "hardsigmoid", .reference = sigmoid_slope_in_float},
    {"Heaviside", "heaviside"},
    {"Lgamma", "lgamma_stirling"},
    {"Log", "log"},
    {"Log1p", "log1p"},
    {"LogWithBase", "log2"},
    {"Lrelu", "leaky_relu"},
    {"Mish", "mish"},
    {"Neg", "negative"},
    {"Prelu", "prelu"},
    {"Rdiv", "rdiv"},
    {"Reciprocal", "recip"},
    {"ReluMax", "relu_max"},
    {"ReluMin", "relu_min"},
    {"Remainder", "remainder"},
    {"Round", "round"},
    {"Rsqrt", "rsqrt"},
    {"Selu", "selu"},
    {"Sigmoid", "sigmoid"},
    {"Sign", "sign"},
    {"Signbit", "signbit"},
    {"Silu", "silu"},
    {"Sin", "sin", ANGLE_MAX},
    {"Sinh", "sinh"},
    {"Softplus", "softplus"},
    {"Softshrink", "softshrink"},
    {"Softsign", "softsign"},
    {"Sqrt", "sqrt"},
    {"Square", "square"},
    {"Tan", "tan", ANGLE_MAX},
    {"Tanh", "tanh"},
    {"TanhDerivative", "tanh_derivative", .reference = tanh_derivative_that_cancels},
    {"Tanhshrink", "tanhshrink"},
    {"Threshold", "threshold"},
    {"Trunc", "trunc"},
    {"UnaryMax", "unary_max"},
    {"UnaryMin", "unary_min"},
    {"UnaryPower", "power"},
    {"Xielu", "xielu"},
};

struct record {
    uint64_t worst_ulp, worst_outside_floor;
    float floor; /* or 0 */
};

static bool allows(const char *row, const char *key, bool value)
{
    const char *given = strstr(row, key);
    return given == NULL || (given[strlen(key)] == 'Y') == value;
}

/* A row ends in "# max 2 ULP", or in "# max 2 ULP outside a 1e-3 near-zero floor (7 steps over every lane)". */
static struct record find_record(const char *budgets, const char *op, struct function_setting setting)
{
    char heading[64], row[512];
    snprintf(heading, sizeof heading, "\n%s:", op);
    const char *line = strstr(budgets, heading);
    ck_assert_msg(line != NULL, "the table has no %s", op);
    while ((line = strchr(line + 1, '\n')) != NULL && line[1] == ' ') {
        snprintf(row, sizeof row, "%.*s", (int)strcspn(line + 1, "\n"), line + 1);
        const char *measured = strstr(row, "# max ");
        if (measured != NULL && strstr(row, "{in: Float16_b, out: Float32,") != NULL &&
            allows(row, "dest: \"", setting.has_32_bit_dest) && allows(row, "approx: \"", setting.approximates)) {
            char *rest;
            const uint64_t first = strtoull(measured + strlen("# max "), &rest, 10);
            if (!text_starts_with(rest, " ULP outside a ")) {
                return (struct record){first, first};
            }
            const float floor = strtof(rest + strlen(" ULP outside a "), &rest);
            return (struct record){strtoull(strchr(rest, '(') + 1, NULL, 10), first, floor};
        }
    }
    ck_abort_msg("the table has no measurement of %s", op);
    return (struct record){0};
}

static float bfloat16(uint32_t bits)
{
    float value;
    bits <<= 16;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Their sweep has no denormal, infinity or NaN, and takes a NaN for an overflow. */
static void compute_references(const struct pairing *pairing, bool is_32_bit, const float *results, float *right)
{
    const struct sfpu_function *function = sfpu_function_find(pairing->ours);
    sfpu_mathematics *reference = pairing->reference ? pairing->reference : sfpu_mathematics_of(function);
    reference = pairing->reference_in_16_bits && !is_32_bit ? pairing->reference_in_16_bits : reference;
    for (uint32_t i = 0; i < INPUTS; i++) {
        const float x = bfloat16(i);
        const bool is_swept = (isnormal(x) || i == 0) && (pairing->input_max == 0 || fabsf(x) <= pairing->input_max);
        right[i] =
            is_swept ? accuracy_round(reference(x, function->parameters[0], function->parameters[1]), is_32_bit) : NAN;
        right[i] = isinf(right[i]) && isnan(results[i]) ? NAN : right[i];
    }
}

static void compare(struct built_functions *built, size_t index, const struct pairing *pairing, const char *budgets,
                    struct text *differences)
{
    static uint16_t inputs[INPUTS];
    static float results[INPUTS], right[INPUTS];
    for (uint32_t i = 0; i < INPUTS; i++) {
        inputs[i] = (uint16_t)i;
    }
    struct function_run run = {index, 1, TILES, inputs, results};
    built_functions_run(built, &run);
    const struct function_setting setting = built->runner.setting;
    compute_references(pairing, setting.has_32_bit_dest, results, right);
    const struct record record = find_record(budgets, pairing->theirs, setting);
    const struct accuracy all = accuracy_measure(results, right, INPUTS, 0);
    const struct accuracy outside = accuracy_measure(results, right, INPUTS, record.floor);
    const bool is_as_recorded = all.worst_ulp == record.worst_ulp && outside.worst_ulp == record.worst_outside_floor;
    const bool is_near = outside.worst_ulp <= record.worst_outside_floor + TWO_BFLOAT16_STEPS;
    if (run.unknown_flags != 0 || all.wrong_kind != 0 || !(setting.chip == CHIP_WORMHOLE ? is_as_recorded : is_near)) {
        text_add(differences, "\n%s: %lu and %lu ULP (at %g), not %lu and %lu; %zu of the wrong kind; marks %u",
                 pairing->theirs, all.worst_ulp, outside.worst_ulp, (double)bfloat16((uint32_t)outside.worst_at),
                 record.worst_ulp, record.worst_outside_floor, all.wrong_kind, run.unknown_flags);
    }
}

static void sweep(enum chip chip, int which)
{
    const struct function_setting setting = {chip, FORMAT_Float16_b, FORMAT_Float32, which % 2 == WIDE,
                                             which >= NARROW_APPROXIMATE};
    const struct pairing *chosen[COUNT_OF(pairings)];
    const struct sfpu_function *functions[COUNT_OF(pairings)];
    size_t count = 0;
    for (const struct pairing *pairing = pairings; pairing < pairings + COUNT_OF(pairings); pairing++) {
        chosen[count] = pairing;
        functions[count] = sfpu_function_find(pairing->ours);
        count += !setting.approximates || functions[count]->has_modes;
    }
    struct error error;
    struct text path = {0}, budgets = {0}, differences = {0};
    struct built_functions built;
    built_functions_init(&built, setting, functions, count);
    text_add(&path, "%s/" BUDGETS, tree_root(built.tree));
    ck_assert_msg(file_read(path.bytes, BUDGETS_BYTES_MAX, &budgets, &error), "%s", error.cause);
    for (size_t i = 0; i < count; i++) {
        compare(&built, i, chosen[i], budgets.bytes, &differences);
    }
    ck_assert_msg(differences.bytes == NULL, "%s", differences.bytes);
    built_functions_free(&built);
    text_free(&path);
    text_free(&budgets);
}

START_TEST(on_wormhole_each_function_has_the_worst_error_that_a_card_has)
{
    sweep(CHIP_WORMHOLE, _i);
}
END_TEST

/* The table has no figures for Blackhole, whose library and multiply-add differ. */
START_TEST(on_blackhole_none_is_worse_by_more_than_two_steps_of_a_bfloat16)
{
    sweep(CHIP_BLACKHOLE, _i);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, on_wormhole_each_function_has_the_worst_error_that_a_card_has, 0, SETTINGS);
    tcase_add_loop_test(tests, on_blackhole_none_is_worse_by_more_than_two_steps_of_a_bfloat16, 0, SETTINGS);
}
