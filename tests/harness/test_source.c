#include "harness/source/source.h"
#include "tests/support/suite.h"

static struct arena arena;
static struct source source;
static struct macro_use *uses;

static size_t scan(const char *contents)
{
    static const char *const macros[] = {"CHECK", "PANIC"};
    struct error error;
    ck_assert(source_read(scratch_file("header.h", contents), &source, &error));
    uses = source_macro_uses(&source, macros, COUNT_OF(macros), &arena);
    return arrlenu(uses);
}

static void release(void)
{
    arrfree(uses);
    source_free(&source);
    arena_free(&arena);
}

START_TEST(a_call_over_several_lines_is_joined)
{
    ck_assert_uint_eq(scan("void f(int n)\r\n{\r\n    CHECK(\r\n        g(n, 1) == 2, // why\r\n"
                           "        \"n, (must) be\");\r\n    PANIC (n);\r\n}"),
                      2);
    ck_assert_uint_eq(uses[0].line, 3);
    ck_assert_uint_eq(uses[0].last_line, 5);
    ck_assert_str_eq(uses[0].text, "CHECK(g(n, 1) == 2, \"n, (must) be\")");
    ck_assert_str_eq(uses[0].first_argument, "g(n,1)==2");
    ck_assert_uint_eq(uses[1].macro, 1);
    ck_assert_uint_eq(uses[1].line, 6);
}
END_TEST

START_TEST(only_code_holds_uses)
{
    ck_assert_uint_eq(
        scan("// CHECK(a) \\\n CHECK(b)\n"
             "/* CHECK(c)\n CHECK(d) */\n"
             "#define CHECK(x) x\n"
             "#ifdef CHECK\n#endif\n"
             "void f() {\n"
             "  g(\"\\\" CHECK(e)\", R\"x(\" CHECK(f) )\" )x\", '\"', 1'000); MY_CHECK(g); CHECK_ALL(h);\n"
             "  CHECK(real);\n}\n"),
        1);
    ck_assert_str_eq(uses[0].first_argument, "real");
    ck_assert_uint_eq(uses[0].line, 10);
}
END_TEST

static const struct {
    const char *code, *holder;
} holders[] = {
    {"namespace a::b { inline void f() { if (x) { CHECK(1); } } }", "f"},
    {"template <int N = (1 > 2), class T = g<3>> __attribute__((noinline)) void f(S s = {}) { CHECK(1); }", "f"},
    {"struct S { int x; auto f() const -> decltype(g()) { CHECK(1); } };", "f"},
    {"struct S { S(int a) : x{a}, y(a) { CHECK(1); } };", "S"},
    {"struct S { int operator()(int a) { CHECK(1); } };", "operator()"},
    {"void e() {} void f() { auto g = [] { CHECK(1); }; }", "f"},
    {"#if A\nvoid e(int) {\n#else\nvoid e() {\n#endif\n}\nvoid f() { CHECK(1); }", "f"},
    {"#define GUARD(x) \\\n do { CHECK(x); } while (0)\n", "GUARD"},
};

START_TEST(a_use_knows_what_holds_it)
{
    ck_assert_uint_eq(scan(holders[_i].code), 1);
    ck_assert_str_eq(uses[0].holder, holders[_i].holder);
    ck_assert(uses[0].in_definition == text_starts_with(holders[_i].code, "#define"));
}
END_TEST

START_TEST(a_function_that_only_asserts_is_told_from_one_that_does_more)
{
    ck_assert_uint_eq(scan("void f() { CHECK(false); }\nvoid g() { CHECK(false); h(); }\nvoid i() { h(); CHECK(0); }"),
                      3);
    ck_assert(uses[0].is_whole_body);
    ck_assert(!uses[1].is_whole_body);
    ck_assert(!uses[2].is_whole_body);
}
END_TEST

START_TEST(a_statement_runs_to_its_semicolon)
{
    scan("void f() {\n    const int a =\n        g(\";\"); /* no */ h();\n}\n");
    ck_assert_str_eq(source_statement(&source, 2, &arena), "const int a = g(\";\")");
    ck_assert_str_eq(source_statement(&source, 0, &arena), "");
    ck_assert_str_eq(source_statement(&source, 99, &arena), "");
}
END_TEST

START_TEST(a_file_cut_off_anywhere_yields_no_more_than_it_holds)
{
    const char *whole =
        "#if A\ntemplate <int N> int operator()(S s = {}) { /* c */ CHECK(f('\\'', R\"(a)\"), \"b\\\n\"); }"
        "\n#else\n#define M \\\n PANIC(1)\n#endif";
    for (int size = 0; whole[size] != '\0'; size++) {
        ck_assert_uint_le(scan(arena_format(&arena, "%.*s", size, whole)), 2);
        release();
    }
    ck_assert_uint_eq(scan(whole), 2);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, release);
    tcase_add_test(tests, a_call_over_several_lines_is_joined);
    tcase_add_test(tests, only_code_holds_uses);
    tcase_add_loop_test(tests, a_use_knows_what_holds_it, 0, COUNT_OF(holders));
    tcase_add_test(tests, a_function_that_only_asserts_is_told_from_one_that_does_more);
    tcase_add_test(tests, a_statement_runs_to_its_semicolon);
    tcase_add_test(tests, a_file_cut_off_anywhere_yields_no_more_than_it_holds);
}
