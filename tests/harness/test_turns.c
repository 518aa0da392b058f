#include <sched.h>
#include <stdatomic.h>

#include "harness/runner/pool.h"
#include "harness/runner/turns.h"
#include "tests/support/suite.h"

enum { TASKS = 4 };

struct crowd {
    struct turns turns;
    atomic_uint started, inside, most_inside;
};

/* No task ends until all have started, which takes the earlier ones to give way. */
static bool linger(void *context, size_t index, struct error *error)
{
    (void)index, (void)error;
    struct crowd *crowd = context;
    turns_take(&crowd->turns);
    crowd->started++;
    for (unsigned round = 0; round < 100 || crowd->started < TASKS; round++) {
        const unsigned inside = ++crowd->inside;
        if (inside > crowd->most_inside) {
            crowd->most_inside = inside;
        }
        sched_yield();
        crowd->inside--;
        turns_give_way(&crowd->turns);
    }
    turns_leave(&crowd->turns);
    return true;
}

START_TEST(every_task_moves_and_no_more_run_than_there_are_jobs)
{
    struct crowd crowd = {TURNS_FOR((size_t)_i)};
    struct error error;
    ck_assert(pool_run(TASKS, TASKS, linger, &crowd, &error));
    ck_assert_uint_le(crowd.most_inside, (unsigned)_i);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, every_task_moves_and_no_more_run_than_there_are_jobs, 1, TASKS);
}
