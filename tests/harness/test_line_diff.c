/* The lines in which two versions of a source differ. */
#include "harness/source/line_diff.h"
#include "tests/support/suite.h"

static const char before[] = "void f(int x)\n{\n    one(x); /* first */\n    LLK_ASSERT(x > 0,\n        \"x\");\n"
                             "    two(\"a b\");\n    three(x - -1);\n}\n";

/* Each edit is written as its line's number, with - for a deletion before it and ! if only asserts differ. */
static const struct {
    const char *old, *new, *edits;
} rows[] = {
    {"/* first */", "/* now\n two lines */", ""},
    {"    two", "\n\ttwo", ""},
    {"one(x)", "one(0)", "3"},
    {"a b", "a c", "6"},
    {"- -1", "--1", "7"},
    {"    two(\"a b\");\n", "", "6-"},
    {"x > 0", "x > 1", "4!"},
    {"    three", "    ASSERT(x);\n    three", "7!"},
    {"    LLK_ASSERT(x > 0,\n        \"x\");\n", "", "4-!"},
    {"    two(\"a b\");\n    three(x - -1);\n", "    three(x - -1);\n    two(\"a b\");\n", "6- 7"},
    {"{\n    one(x); /* first */\n    LLK_ASSERT(x > 0,\n        \"x\");\n    two(\"a b\");\n    three(",
     "{\n    zero(x);\n    LLK_ASSERT(x > 0,\n        \"x\");\n    two(\"a b\");\n    four(", "3 7"},
    {"}\n", "", "9-"},
};

START_TEST(only_the_lines_whose_code_differs_are_edits)
{
    struct arena arena = {0};
    struct text found = {0};
    struct source old, new;
    const char *at = strstr(before, rows[_i].old);
    source_parse(before, &old);
    source_parse(arena_format(&arena, "%.*s%s%s", (int)(at - before), before, rows[_i].new, at + strlen(rows[_i].old)),
                 &new);
    struct edited_line *edits = line_diff(&old, &new);
    for (size_t i = 0; i < arrlenu(edits); i++) {
        text_add(&found, "%s%u%s%s", i ? " " : "", 1 + source_count_lines(new.code, edits[i].at),
                 edits[i].is_deletion ? "-" : "", edits[i].only_asserts ? "!" : "");
    }
    ck_assert_str_eq(text_string(&found), rows[_i].edits);
    arrfree(edits);
    source_free(&old);
    source_free(&new);
    text_free(&found);
    arena_free(&arena);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, only_the_lines_whose_code_differs_are_edits, 0, COUNT_OF(rows));
}
