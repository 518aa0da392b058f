#include <string.h>

#include "harness/source/expression.h"
#include "tests/support/suite.h"

static struct arena arena;

static void release(void)
{
    arena_free(&arena);
}

static const struct {
    const char *call, *left, *right;
} equalities[] = {
    {"CHECK(a == b, \"a == b & c\")", "a", "b"},
    {"CHECK(((w >> 16) == (n | (n << 16))), \"m\")", "w >> 16", "n | (n << 16)"},
    {"CHECK((a) + (b) == f(c, d))", "(a) + (b)", "f(c, d)"},
    {"CHECK(a == b || c, \"m\")"},
    {"CHECK(a & 1 == b, \"m\")"},
    {"CHECK(a != b, \"m\")"},
    {"CHECK(a <= b, \"m\")"},
    {"CHECK(f(a == b), \"m == n\")"},
    {""},
};

START_TEST(only_a_plain_equality_has_two_sides)
{
    const char *sides[2];
    ck_assert(expression_split_equality(equalities[_i].call, sides, &arena) == (equalities[_i].left != NULL));
    if (equalities[_i].left) {
        ck_assert_str_eq(sides[0], equalities[_i].left);
        ck_assert_str_eq(sides[1], equalities[_i].right);
    }
}
END_TEST

START_TEST(a_statement_names_the_variable_that_it_sets)
{
    const char *value;
    ck_assert_str_eq(expression_assigned("const std::uint32_t word = cfg[i]", &value, &arena), "word");
    ck_assert_str_eq(value, "cfg[i]");
    ck_assert_str_eq(expression_assigned("config.val[n] = cfg[i]", &value, &arena), "config");
    ck_assert_ptr_null(expression_assigned("f(a = 1)", &value, &arena));
    ck_assert_ptr_null(expression_assigned("return a == 1", &value, &arena));
}
END_TEST

static bool look_up(void *context, const char *name, uint32_t *value)
{
    (void)context;
    *value = strcmp(name, "n") == 0 ? 256 : 3;
    return strcmp(name, "n") == 0 || strcmp(name, "s.f.x") == 0;
}

START_TEST(arithmetic_follows_the_precedence_of_c)
{
    const struct {
        const char *text;
        uint32_t value;
    } sums[] = {{"n | (n << 16)", 0x01000100},
                {"1 + s.f.x * 2 << 1", 14},
                {"10 - 3 - 2", 5},
                {"0x10u >> 2 & 6 ^ 1 | 8", 13},
                {"0 - 1", 0xFFFFFFFF}};
    for (size_t i = 0; i < COUNT_OF(sums); i++) {
        uint32_t value;
        ck_assert_msg(expression_evaluate(sums[i].text, look_up, NULL, &value, &arena), "%s", sums[i].text);
        ck_assert_uint_eq(value, sums[i].value);
    }
}
END_TEST

START_TEST(what_is_not_understood_has_no_value)
{
    const char *const texts[] = {"",   "other", "n + other", "n(1)", "n && 1", "n / 2",
                                 "(n", "n)",    "1 << 32",   "1ull", "n[0]"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        uint32_t value;
        ck_assert_msg(!expression_evaluate(texts[i], look_up, NULL, &value, &arena), "%s", texts[i]);
    }
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, release);
    tcase_add_loop_test(tests, only_a_plain_equality_has_two_sides, 0, COUNT_OF(equalities));
    tcase_add_test(tests, a_statement_names_the_variable_that_it_sets);
    tcase_add_test(tests, arithmetic_follows_the_precedence_of_c);
    tcase_add_test(tests, what_is_not_understood_has_no_value);
}
