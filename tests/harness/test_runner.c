/* The runner, with campaigns whose tasks only count. */
#include <stdatomic.h>
#include <unistd.h>

#include "harness/runner/runner.h"
#include "tests/support/suite.h"

enum { CAMPAIGNS = 3, TASKS = 20, NEVER = TASKS };

struct counting {
    struct campaign campaign;
    const char *name;
    size_t finds_at, breaks_at; /* of its first group's tasks */
    size_t squares[TASKS], sum;
    atomic_bool *waits_for, *sets; /* in its first task */
};

static struct session session;
static struct counting countings[CAMPAIGNS];
static struct text reported;
static atomic_uint freed;

static bool plan_squares(struct campaign *campaign, struct error *error)
{
    (void)error;
    for (size_t i = 0; i < TASKS; i++) {
        campaign_add_task(campaign, CHIP_WORMHOLE, "square", i);
    }
    return true;
}

/* Early tasks take longest, so that later ones end before them. */
static bool square(struct campaign *campaign, struct task *task, struct error *error)
{
    struct counting *counting = (struct counting *)campaign;
    usleep(task->item < 4 ? 2000 : 0);
    if (counting->sets) {
        *counting->sets = true;
    }
    while (counting->waits_for && task->item == 0 && !*counting->waits_for) {
        usleep(100);
    }
    counting->squares[task->item] = task->item * task->item;
    if (task->item >= counting->finds_at) {
        const char *id = arena_format(&task->report.arena, "%s-%zu", counting->name, task->item);
        report_add_finding(&task->report, &(struct finding){id, .verdict = VERDICT_DEADLOCK});
    }
    return task->item < counting->breaks_at || error_fail(error, NULL, NULL, "%s-%zu", counting->name, task->item);
}

static bool plan_nothing(struct campaign *campaign, struct error *error)
{
    struct counting *counting = (struct counting *)campaign;
    (void)error;
    for (size_t i = 0; i < arrlenu(campaign->ended); i++) {
        counting->sum += counting->squares[i];
    }
    return true;
}

static bool report(struct campaign *campaign, struct error *error)
{
    const struct counting *counting = (struct counting *)campaign;
    (void)error;
    text_add(&reported, "%s=%zu ", counting->name, counting->sum);
    for (size_t i = 0; i < arrlenu(campaign->ended); i++) {
        report_absorb(&session.report, &campaign->ended[i].report);
    }
    return true;
}

static void count_free(struct campaign *campaign)
{
    (void)campaign;
    freed++;
}

static void set_up(void)
{
    static const struct task_group groups[] = {{"squaring", plan_squares, square}, {"adding", plan_nothing}};
    static const struct campaign_type type = {groups, COUNT_OF(groups), report, count_free};
    static const char *const names[CAMPAIGNS] = {"a", "b", "c"};
    for (unsigned i = 0; i < CAMPAIGNS; i++) {
        countings[i] = (struct counting){{&type, &session, 1U << i, ON_WORMHOLE}, names[i], NEVER, NEVER};
    }
}

static bool run(unsigned jobs, struct error *error)
{
    struct campaign *const campaigns[] = {&countings[0].campaign, &countings[1].campaign, &countings[2].campaign};
    const bool ok = runner_run(campaigns, CAMPAIGNS, jobs, error);
    ck_assert_uint_eq(freed, CAMPAIGNS);
    return ok;
}

START_TEST(campaigns_are_reported_in_order_with_all_their_tasks)
{
    countings[1].finds_at = TASKS - 2;
    ck_assert(run((unsigned)_i, &(struct error){0}));
    ck_assert_str_eq(text_string(&reported), "a=2470 b=2470 c=2470 ");
    ck_assert_uint_eq(arrlenu(session.report.findings), 2);
    ck_assert_ptr_null(session.report.gaps);
}
END_TEST

START_TEST(a_later_campaign_runs_while_an_earlier_one_has_a_long_task)
{
    atomic_bool has_run = false;
    countings[0].waits_for = countings[2].sets = &has_run;
    ck_assert(run(2, &(struct error){0}));
    ck_assert_str_eq(text_string(&reported), "a=2470 b=2470 c=2470 ");
}
END_TEST

START_TEST(fail_fast_keeps_only_what_comes_up_to_the_first_failure)
{
    session.options.fail_fast = true;
    countings[1].finds_at = 3;
    countings[2].finds_at = countings[2].breaks_at = 0;
    ck_assert(run((unsigned)_i, &(struct error){0}));
    ck_assert_str_eq(text_string(&reported), "a=2470 b=14 ");
    ck_assert_uint_eq(arrlenu(session.report.findings), 1);
    ck_assert_str_eq(session.report.findings->id, "b-3");
    ck_assert_uint_eq(arrlenu(session.report.gaps), 2);
}
END_TEST

START_TEST(the_error_is_that_of_the_earliest_task)
{
    struct error error = {0};
    countings[1].breaks_at = 3;
    countings[2].breaks_at = 0;
    ck_assert(!run((unsigned)_i, &error));
    ck_assert_str_eq(error.cause, "b-3");
}
END_TEST

START_TEST(every_name_falls_to_one_shard)
{
    unsigned shards = 0;
    session.options.shard_count = 5;
    for (session.options.shard = 1; session.options.shard <= 5; session.options.shard++) {
        shards += runner_selects(&session, CHIP_QUASAR, "matmul", ON_ALL);
        ck_assert(!runner_selects(&session, CHIP_QUASAR, "matmul", ON_TT1XX));
    }
    ck_assert_uint_eq(shards, 1);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_loop_test(tests, campaigns_are_reported_in_order_with_all_their_tasks, 1, 9);
    tcase_add_test(tests, a_later_campaign_runs_while_an_earlier_one_has_a_long_task);
    tcase_add_loop_test(tests, fail_fast_keeps_only_what_comes_up_to_the_first_failure, 1, 9);
    tcase_add_loop_test(tests, the_error_is_that_of_the_earliest_task, 1, 9);
    tcase_add_test(tests, every_name_falls_to_one_shard);
}
