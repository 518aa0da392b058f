#include "base/path.h"
#include "tests/support/suite.h"

static const char *const paths[][2] = {
    {"a/b/../../c/./d.h", "c/d.h"},
    {"/a//b/../c/", "/a/c"},
    {"../a/../../b", "../../b"},
    {"a..b/..c", "a..b/..c"},
    {"", ""},
};

START_TEST(dots_are_folded_as_far_as_the_path_reaches)
{
    struct arena arena = {0};
    ck_assert_str_eq(path_tidy(&arena, paths[_i][0]), paths[_i][1]);
    arena_free(&arena);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, dots_are_folded_as_far_as_the_path_reaches, 0, COUNT_OF(paths));
}
