/* Which drivers an edit can affect, from the sources alone. */
#include <string.h>

#include "harness/impact/impact.h"
#include "tests/support/edited_tree.h"
#include "tests/support/suite.h"

#define HEADER WORMHOLE_LLK "llk_lib/llk_made_up.h"

static const char header[] = "#pragma once\n"
                             "constexpr int LIMIT = 4;\n"
                             "inline bool is_small(int x) { return x < LIMIT; }\n"
                             "inline int leaf() { return 10; }\n"
                             "inline int fallback() { return 11; }\n"
                             "inline int step_up() { return 12; }\n"
                             "inline int spare() { return 13; }\n"
                             "inline int on_entry() { return 14; }\n"
                             "inline int on_sum() { return 15; }\n"
                             "#define VIA_MACRO() leaf()\n"
                             "#define STEP(way) step_##way()\n"
                             "struct Guard { Guard() { on_entry(); } int operator+(int) { return on_sum(); } };\n"
                             "inline void op(int x, int y = fallback())\n{\n"
                             "    LLK_ASSERT(is_small(x), \"too large\");\n"
                             "    if (y) LLK_ASSERT(x, \"none\");\n"
                             "    VIA_MACRO(); /* not spare() */\n"
                             "    STEP(up);\n}\n";

static const struct {
    const char *old, *new;
    bool without_asserts, with_asserts;
} edits[] = {
    {"10", "0", true, true},                                   /* through a macro */
    {"11", "0", true, true},                                   /* a default argument */
    {"12", "0", true, true},                                   /* a pasted name */
    {"14", "0", true, true},                                   /* a constructor */
    {"15", "0", true, true},                                   /* an operator */
    {"LIMIT = 4", "LIMIT = 5", true, true},                    /* outside any function */
    {"return 13;", "\n#undef LIMIT\nreturn 13;", true, true},  /* a directive outlasts its function */
    {"if (y) LLK_ASSERT(x, \"none\");", "if (y)", true, true}, /* the next statement is now under the `if` */
    {"x < LIMIT", "x <= LIMIT", false, true},                  /* only an assert calls it */
    {"is_small(x), ", "true, ", false, true},                  /* an assert */
    {"    STEP(up);", "    LLK_ASSERT(y, \"new\");\n    STEP(up);", false, true}, /* another */
    {"13", "0", false, false},                                                    /* only a comment names it */
    {"not spare", "nor spare", false, false},                                     /* a comment */
};

static struct tree *open_with(const char *contents)
{
    struct error error;
    struct tree *tree = tree_open(&(struct tree_request){EDITED_TREE({HEADER, NULL, NULL, contents})}, &error);
    ck_assert_msg(tree, "%s", error.cause);
    return tree;
}

START_TEST(an_edit_affects_the_drivers_that_may_come_to_it_and_no_others)
{
    struct arena arena = {0};
    const char *caller = scratch_file("caller.cpp", "#include \"llk_made_up.h\"\nvoid execute() { op(1); }\n");
    const char *stranger = scratch_file("stranger.cpp", "#include \"llk_pack.h\"\nvoid execute() { op(1); }\n");
    struct tree *base = open_with(header);
    const char **paths = NULL;
    arrput(paths, HEADER);
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        const char *at = strstr(header, edits[i].old);
        struct tree *tree = open_with(
            arena_format(&arena, "%.*s%s%s", (int)(at - header), header, edits[i].new, at + strlen(edits[i].old)));
        const struct changes changes = {tree, tree_root(base), .paths = paths};
        struct impact *impact = impact_new(&changes);
        const struct impact_question off = {caller, VIEW_ASSERTS_OFF}, on = {caller, VIEW_ASSERTS_ON};
        ck_assert_msg(impact_affects(impact, CHIP_WORMHOLE, off) == edits[i].without_asserts, "edit %zu", i);
        ck_assert_msg(impact_affects(impact, CHIP_WORMHOLE, on) == edits[i].with_asserts, "edit %zu", i);
        ck_assert(!impact_affects(impact, CHIP_WORMHOLE, (struct impact_question){stranger, VIEW_ASSERTS_ON}));
        impact_free(impact);
        tree_free(tree);
    }
    arrfree(paths);
    tree_free(base);
    arena_free(&arena);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, an_edit_affects_the_drivers_that_may_come_to_it_and_no_others);
}
