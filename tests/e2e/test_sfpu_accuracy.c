/* The SFPU functions' worst errors over every bfloat16 input, against those that Tenstorrent measured on Wormhole
 * cards. The pinned release records them in the comments of its table of budgets, which is read here. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "oracles/sfpu/accuracy.h"
#include "oracles/sfpu/special_functions.h"
#include "tests/support/built_functions.h"
#include "tests/support/suite.h"

#define BUDGETS "tt_metal/tt-llk/tests/python_tests/helpers/sfpu_accuracy_budget.yaml"

enum { INPUTS = 1 << 16, BUDGETS_BYTES_MAX = 16 << 20 };
enum { TWO_BFLOAT16_STEPS = 2 << 16 }; /* in those of a Float32 */
enum { SETTINGS = (SFPU_32_BIT_DEST | SFPU_APPROX) + 1 };

/* Their sweep judges the circular functions only this far. */
#define ANGLE_MAX 65504

/* Their references, where these are not the plain function. */
static double sigmoid_slope_in_float(double x)
{
    return fmin(fmax(x * (double)(1.0F / 6) + 0.5, 0), 1);
}

static double tanh_derivative_that_cancels(double x)
{
    return 1 - tanh(x) * tanh(x);
}

static double log_gamma_without_poles(double x)
{
    return x <= 0 && x == floor(x) ? (double)NAN : log_gamma(x);
}

static double tanhshrink_that_cancels(double x)
{
    return x - tanh(x);
}

static double gelu_derivative_that_cancels(double x)
{
    return (1 + erf(x / sqrt(2))) / 2 + x * exp(-x * x / 2) / sqrt(2 * M_PI);
}

static double gelu_that_cancels_in_float(double x)
{
    return x / 2 * (double)(1 + (float)erf(x / sqrt(2)));
}

static const struct pairing {
    const char *theirs, *ours;
    float input_max; /* or 0 */
    bool has_modes;  /* in their table */
    double (*reference)(double x), (*reference_in_16_bits)(double x);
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
    {"Erf", "erf", .has_modes = true},
    {"Erfc", "erfc"},
    {"Erfinv", "erfinv"},
    {"Exp", "exp", .has_modes = true},
    {"Exp2", "exp2"},
    {"Expm1", "expm1"},
    {"Floor", "floor"},
    {"Fmod", "fmod"},
    {"Frac", "frac"},
    {"Gelu", "gelu", .has_modes = true, .reference_in_16_bits = gelu_that_cancels_in_float},
    {"GeluDerivative", "gelu_derivative", .has_modes = true, .reference = gelu_derivative_that_cancels},
    {"GeluTanh", "gelu_tanh"},
    {"GreaterThanZero", "gtz"},
    {"Hardmish", "hardmish"},
    {"Hardshrink", "hardshrink"},
    {"Hardsigmoid", "hardsigmoid", .reference = sigmoid_slope_in_float},
    {"Heaviside", "heaviside"},
    {"Lgamma", "lgamma_stirling", .reference = log_gamma_without_poles},
    {"Log", "log"},
    {"Log1p", "log1p"},
    {"LogWithBase", "log_with_base.two"},
    {"Lrelu", "leaky_relu"},
    {"Mish", "mish", .has_modes = true},
    {"Neg", "negative"},
    {"Prelu", "prelu"},
    {"Rdiv", "rdiv", .has_modes = true},
    {"Reciprocal", "recip", .has_modes = true},
    {"ReluMax", "relu_max"},
    {"ReluMin", "relu_min"},
    {"Remainder", "remainder"},
    {"Round", "round"},
    {"Rsqrt", "rsqrt", .has_modes = true},
    {"Selu", "selu"},
    {"Sigmoid", "sigmoid", .has_modes = true},
    {"Sign", "sign"},
    {"Signbit", "signbit"},
    {"Silu", "silu"},
    {"Sin", "sin", ANGLE_MAX},
    {"Sinh", "sinh"},
    {"Softplus", "softplus"},
    {"Softshrink", "softshrink"},
    {"Softsign", "softsign"},
    {"Sqrt", "sqrt", .has_modes = true},
    {"Square", "square"},
    {"Tan", "tan", ANGLE_MAX},
    {"Tanh", "tanh", .has_modes = true},
    {"TanhDerivative", "tanh_derivative", .reference = tanh_derivative_that_cancels},
    {"Tanhshrink", "tanhshrink", .reference = tanhshrink_that_cancels},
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
static struct record find_record(const char *budgets, const char *op, unsigned modes)
{
    char heading[64], row[512];
    snprintf(heading, sizeof heading, "\n%s:", op);
    const char *line = strstr(budgets, heading);
    ck_assert_msg(line != NULL, "the table has no %s", op);
    while ((line = strchr(line + 1, '\n')) != NULL && line[1] == ' ') {
        snprintf(row, sizeof row, "%.*s", (int)strcspn(line + 1, "\n"), line + 1);
        const char *measured = strstr(row, "# max ");
        if (measured != NULL && strstr(row, "{in: Float16_b, out: Float32,") != NULL &&
            allows(row, "dest: \"", modes & SFPU_32_BIT_DEST) && allows(row, "approx: \"", modes & SFPU_APPROX)) {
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
static void compute_references(const struct pairing *pairing, const struct sfpu_case *sfpu_case, const float *results,
                               float *right)
{
    const bool is_32_bit = sfpu_case->modes & SFPU_32_BIT_DEST;
    const struct sfpu_mathematics *mathematics = sfpu_mathematics_of(sfpu_case->function);
    double (*theirs)(double) =
        pairing->reference_in_16_bits && !is_32_bit ? pairing->reference_in_16_bits : pairing->reference;
    for (uint32_t i = 0; i < INPUTS; i++) {
        const float x = bfloat16(i);
        const bool is_swept = (isnormal(x) || i == 0) && (pairing->input_max == 0 || fabsf(x) <= pairing->input_max);
        const double exact = theirs ? theirs(x) : mathematics->of_element(&(struct sfpu_element){sfpu_case, x});
        right[i] = is_swept ? accuracy_round(exact, is_32_bit) : NAN;
        right[i] = isinf(right[i]) && isnan(results[i]) ? NAN : right[i];
    }
}

static void compare(struct built_functions *built, size_t index, const struct pairing *pairing, const char *budgets,
                    struct text *differences)
{
    static struct sfpu_operands operands;
    static float results[INPUTS], right[INPUTS];
    const struct sfpu_case *sfpu_case = &built->runner.cases[index];
    sfpu_operands_make(&operands, sfpu_case);
    const struct sfpu_results *given = built_functions_run(built, index, &operands);
    unsigned unknown_flags = 0;
    for (uint32_t i = 0; i < INPUTS; i++) {
        results[operands.bits[0][i]] = (float)sfpu_number(FORMAT_Float32, given->bits[0][i]);
        unknown_flags |= given->unknown_flags[0][i];
    }
    compute_references(pairing, sfpu_case, results, right);
    const struct record record = find_record(budgets, pairing->theirs, sfpu_case->modes);
    const struct accuracy all = accuracy_measure(results, right, INPUTS, 0);
    const struct accuracy outside = accuracy_measure(results, right, INPUTS, record.floor);
    const bool is_as_recorded = all.worst_ulp == record.worst_ulp && outside.worst_ulp == record.worst_outside_floor;
    const bool is_near = outside.worst_ulp <= record.worst_outside_floor + TWO_BFLOAT16_STEPS;
    if (unknown_flags != 0 || all.wrong_kind != 0 ||
        !(built->runner.chip == CHIP_WORMHOLE ? is_as_recorded : is_near)) {
        text_add(differences, "\n%s: %lu and %lu ULP (at %g), not %lu and %lu; %zu of the wrong kind; marks %u",
                 pairing->theirs, all.worst_ulp, outside.worst_ulp, (double)bfloat16((uint32_t)outside.worst_at),
                 record.worst_ulp, record.worst_outside_floor, all.wrong_kind, unknown_flags);
    }
}

/* Each function's first parameters are those of their sweep. */
static void sweep(enum chip chip, unsigned modes)
{
    const struct pairing *chosen[COUNT_OF(pairings)];
    struct sfpu_case cases[COUNT_OF(pairings)];
    size_t count = 0;
    for (const struct pairing *pairing = pairings; pairing < pairings + COUNT_OF(pairings); pairing++) {
        char name[64];
        snprintf(name, sizeof name, SFPU_PREFIX "%s", pairing->ours);
        const struct sfpu_function *function = sfpu_function_find(name);
        const double *parameters = function->parameters ? function->parameters[0] : (const double[2]){0};
        chosen[count] = pairing;
        cases[count] = (struct sfpu_case){function, FORMAT_Float16_b, modes, parameters[0], parameters[1]};
        count += !(modes & SFPU_APPROX) || pairing->has_modes;
    }
    struct error error;
    struct text path = {0}, budgets = {0}, differences = {0};
    struct built_functions built;
    built_functions_init(&built, chip, cases, count);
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
    sweep(CHIP_WORMHOLE, (unsigned)_i);
}
END_TEST

/* The table has no figures for Blackhole, whose library and multiply-add differ. */
START_TEST(on_blackhole_none_is_worse_by_more_than_two_steps_of_a_bfloat16)
{
    sweep(CHIP_BLACKHOLE, (unsigned)_i);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, on_wormhole_each_function_has_the_worst_error_that_a_card_has, 0, SETTINGS);
    tcase_add_loop_test(tests, on_blackhole_none_is_worse_by_more_than_two_steps_of_a_bfloat16, 0, SETTINGS);
}
