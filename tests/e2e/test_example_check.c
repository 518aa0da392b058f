/* The check that docs/extending.md builds, as it stands on that page. */
#include "example_check.inc"
#include "tests/support/edited_tree.h"
#include "tests/support/suite.h"

START_TEST(it_finds_a_thread_that_never_ends)
{
    const struct tree_edit hang = {WORMHOLE_LLK "llk_lib/llk_pack_rows.h", NULL, "// Reset Z/W counters",
                                   "for (;;) {}"};
    struct session_options options = session_default_options();
    struct session session;
    struct campaign **campaigns = NULL;
    struct error error = {0};
    options.tree = edited_tree(&hang, (size_t)_i);
    arrput(options.only, "pack_rows");
    ck_assert_msg(session_open(&session, &options, (struct session_voice){0}, &error) &&
                      endings_plan_generated(&session, ON_WORMHOLE, &campaigns, &error) &&
                      runner_run(campaigns, arrlenu(campaigns), 1, &error),
                  "%s", error.cause);
    ck_assert_uint_eq(session.report.runs->cases, 1);
    ck_assert_uint_eq(arrlenu(session.report.findings), (size_t)_i);
    ck_assert_ptr_null(session.report.gaps);
    session_close(&session);
    arrfree(campaigns);
    arrfree(options.only);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, it_finds_a_thread_that_never_ends, 0, 2);
}
