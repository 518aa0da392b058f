/* The tables of SFPU functions, their mathematics, and the list of their errors. */
#include <math.h>
#include <string.h>

#include "oracles/sfpu/error_list.h"
#include "oracles/sfpu/special_functions.h"
#include "tests/support/suite.h"

static struct sfpu_operands operands;
static struct sfpu_results results;

START_TEST(every_function_has_its_mathematics_and_every_case_a_name_of_its_own)
{
    struct {
        char *key;
        bool value;
    } *names = NULL;
    struct sfpu_case *cases = NULL;
    struct text name = {0};
    const struct sfpu_function *function;
    for (size_t i = 0; (function = sfpu_function_at(i)); i++) {
        ck_assert_msg(sfpu_mathematics_of(function), "%s", function->op.name);
        ck_assert_ptr_eq(sfpu_function_find(function->op.name), function);
        sfpu_cases_add(function, &cases);
    }
    sh_new_arena(names);
    for (size_t i = 0; i < arrlenu(cases); i++) {
        text_clear(&name);
        sfpu_case_format(&cases[i], &name);
        ck_assert_msg(shgeti(names, name.bytes) < 0, "%s", name.bytes);
        shput(names, name.bytes, true);
    }
    shfree(names);
    arrfree(cases);
    text_free(&name);
}
END_TEST

/* Closed forms, but for the Bessel functions. */
START_TEST(the_special_functions_have_their_known_values)
{
    const double euler = 0.5772156649015329;
    ck_assert_double_eq_tol(digamma(1), -euler, 1e-13);
    ck_assert_double_eq_tol(digamma(-0.5), 2 - euler - 2 * M_LN2, 1e-13);
    ck_assert_double_eq_tol(polygamma(1, 0.5), M_PI * M_PI / 2, 1e-12);
    ck_assert_double_eq_tol(polygamma(3, 1), pow(M_PI, 4) / 15, 1e-12);
    ck_assert_double_eq_tol(log_gamma(0.5), log(M_PI) / 2, 1e-14);
    ck_assert_double_eq_tol(bessel_i(0, 1), 1.266065877752008, 1e-13);
    ck_assert_double_eq_tol(bessel_i(1, -1), -0.565159103992485, 1e-13);
    ck_assert_double_eq_tol(inverse_erf(erf(1.25)), 1.25, 1e-13);
}
END_TEST

/* Gives each operand's result as the function of it, cut to the case's Dest. Returns an stb_ds array. */
static struct sfpu_datum *compare(const char *name, enum format format, double (*function)(double))
{
    const struct sfpu_case sfpu_case = {sfpu_function_find(name), format,
                                        format == FORMAT_Float32 ? SFPU_32_BIT_DEST : 0};
    struct sfpu_datum *datums = NULL;
    sfpu_operands_make(&operands, &sfpu_case);
    for (size_t tile = 0; tile < SFPU_TILES; tile++) {
        for (size_t i = 0; i < operands.sections * SFPU_TILE_DATUMS; i++) {
            const double x = sfpu_number(format, operands.bits[tile][i]);
            results.bits[tile][i] =
                sfpu_bits(FORMAT_Float32, sfpu_number(format, sfpu_bits(format, tile == 0 ? function(x) : x)));
        }
    }
    sfpu_results_compare(&sfpu_case, &operands, &results, false, &datums);
    return datums;
}

static size_t count_faults(struct sfpu_datum *datums)
{
    size_t count = 0;
    for (size_t i = 0; i < arrlenu(datums); i++) {
        count += datums[i].fault != SFPU_FAULT_NONE;
    }
    arrfree(datums);
    return count;
}

static double planted_at;

static double nearly_abs(double x)
{
    return x == planted_at ? x : fabs(x);
}

START_TEST(one_wrong_bfloat16_of_an_exact_function_is_seen)
{
    planted_at = sfpu_number(FORMAT_Float16_b, 0x8080 + 0x1FD3 * (uint32_t)_i);
    ck_assert_uint_eq(count_faults(compare("sfpu.abs", FORMAT_Float16_b, nearly_abs)), 1);
    ck_assert_uint_eq(count_faults(compare("sfpu.abs", FORMAT_Float16_b, fabs)), 0);
}
END_TEST

static double leaky_trunc(double x)
{
    return x == 0.5 ? 0x1p-133 : trunc(x);
}

START_TEST(a_denormal_is_no_exact_zero)
{
    ck_assert_uint_gt(count_faults(compare("sfpu.trunc", FORMAT_Float32, leaky_trunc)), 0);
    ck_assert_uint_eq(count_faults(compare("sfpu.trunc", FORMAT_Float32, trunc)), 0);
}
END_TEST

static double nearly_tanh(double x)
{
    return tanh(x) * (x == 3 ? 1 + 0x1p-21 : 1);
}

START_TEST(a_list_reads_back_and_shows_a_rise_at_one_operand)
{
    const struct sfpu_case sfpu_case = {sfpu_function_find("sfpu.tanh"), FORMAT_Float32, SFPU_32_BIT_DEST};
    struct sfpu_datum *good = compare("sfpu.tanh", FORMAT_Float32, tanh);
    struct sfpu_datum *worse = compare("sfpu.tanh", FORMAT_Float32, nearly_tanh);
    struct sfpu_errors errors = sfpu_errors_measure(good), read;
    ck_assert_ptr_null(sfpu_errors_find_rise(&errors, good));
    ck_assert_double_eq(sfpu_errors_find_rise(&errors, worse)->right, (float)tanh(3));

    struct sfpu_error_list list = {0}, again = {0}, older = {0};
    struct text text = {0};
    struct error error;
    errors = sfpu_errors_measure(worse);
    ck_assert_ptr_null(sfpu_errors_find_rise(&errors, good));
    errors.worst[SFPU_BANDS - 1] = SFPU_ANY_ERROR;
    ck_assert(!sfpu_error_list_find(&list, &sfpu_case, &read));
    sfpu_error_list_put(&list, &sfpu_case, &errors);
    sfpu_error_list_format(&list, CHIP_WORMHOLE, "0.81.1", &text);
    const char *path = scratch_file(SFPU_ERROR_LIST_NAME, text.bytes);
    ck_assert(sfpu_error_list_read(&again, path, "0.82.0", &error));
    ck_assert(sfpu_error_list_find(&again, &sfpu_case, &read));
    ck_assert_mem_eq(&read, &errors, sizeof read);
    ck_assert(sfpu_error_list_read(&older, path, "0.80.0", &error) && older.is_of_later_release);
    sfpu_error_list_free(&list);
    sfpu_error_list_free(&again);
    sfpu_error_list_free(&older);
    text_free(&text);
    arrfree(good);
    arrfree(worse);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, every_function_has_its_mathematics_and_every_case_a_name_of_its_own);
    tcase_add_test(tests, the_special_functions_have_their_known_values);
    tcase_add_loop_test(tests, one_wrong_bfloat16_of_an_exact_function_is_seen, 0, 4);
    tcase_add_test(tests, a_denormal_is_no_exact_zero);
    tcase_add_test(tests, a_list_reads_back_and_shows_a_rise_at_one_operand);
}
