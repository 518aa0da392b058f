#include "oracles/asserts.h"
#include "tests/support/suite.h"

static enum refusal judge(struct thread_outcome whole, struct thread_outcome alone)
{
    struct attempt with_all = {0}, by_itself = {0};
    with_all.outcome.threads[THREAD_PACK] = whole;
    by_itself.outcome.threads[THREAD_PACK] = alone;
    with_all.outcome.threads[THREAD_UNPACK].trap_count = 1;
    return asserts_judge_receiving_function(&with_all, &by_itself, THREAD_PACK);
}

static const struct thread_outcome silent = {THREAD_FINISHED}, stuck = {THREAD_STUCK};
static const struct thread_outcome timely = {THREAD_FINISHED, .trap_count = 1, .worked_after_trap = true};

START_TEST(another_threads_assert_does_not_excuse_silence)
{
    ck_assert_int_eq(judge(silent, silent), REFUSAL_NONE);
    ck_assert_int_eq(judge(timely, silent), REFUSAL_NONE);
    ck_assert_int_eq(judge(timely, timely), REFUSAL_TIMELY);
}
END_TEST

START_TEST(an_assert_after_all_the_work_is_late)
{
    struct thread_outcome late = {THREAD_FINISHED, .trap_count = 1, .worked_before_trap = true}, between = late;
    between.worked_after_trap = true;
    ck_assert_int_eq(judge(late, late), REFUSAL_LATE);
    ck_assert_int_eq(judge(between, between), REFUSAL_TIMELY);
}
END_TEST

START_TEST(a_thread_that_is_kept_from_its_assert_is_judged_on_the_whole_run)
{
    ck_assert_int_eq(judge(timely, stuck), REFUSAL_TIMELY);
    ck_assert_int_eq(judge(stuck, stuck), REFUSAL_NONE);
}
END_TEST

START_TEST(a_static_assert_refuses_and_any_other_error_proves_nothing)
{
    struct attempt refused = {.refused = BY_MATH}, unbuilt = {.unbuilt = BY_MATH};
    ck_assert_int_eq(asserts_judge_receiving_function(&refused, &refused, THREAD_MATH), REFUSAL_TIMELY);
    ck_assert_int_eq(asserts_judge_receiving_function(&unbuilt, &unbuilt, THREAD_MATH), REFUSAL_UNKNOWN);
    ck_assert(attempt_is_conclusive(&refused));
    ck_assert(!attempt_is_conclusive(&unbuilt));
}
END_TEST

START_TEST(a_wait_behind_a_model_gap_is_no_hang)
{
    struct attempt attempt = {0};
    attempt.outcome.threads[THREAD_MATH] = stuck;
    ck_assert_int_eq(asserts_consequence(&attempt), CONSEQUENCE_HANG);
    attempt.outcome.faults[FAULT_GAP].rule = "gap";
    ck_assert_int_eq(asserts_consequence(&attempt), CONSEQUENCE_NONE_SEEN);
    ck_assert(!attempt_is_conclusive(&attempt));
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, another_threads_assert_does_not_excuse_silence);
    tcase_add_test(tests, an_assert_after_all_the_work_is_late);
    tcase_add_test(tests, a_thread_that_is_kept_from_its_assert_is_judged_on_the_whole_run);
    tcase_add_test(tests, a_static_assert_refuses_and_any_other_error_proves_nothing);
    tcase_add_test(tests, a_wait_behind_a_model_gap_is_no_hang);
}
