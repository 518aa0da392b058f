/* The ordering rules inside a coprocessor, with a clock that counts the steps of each queue and of each TRISC. */
#include "base/memory.h"
#include "oracles/order/tensix.h"
#include "tests/support/suite.h"

enum { RISCS = THREAD_COUNT, WORK = 2 * THREAD_COUNT, WIDTH = WORK + ORDER_WIDTH_STEP, SEMAPHORE = 1 };

static struct tensix_order *order;
static uint32_t pushes[THREAD_COUNT], semaphore;

static void add_finished(void *context, const struct event *event, uint32_t conditions, uint32_t *clock)
{
    (void)context, (void)event;
    clock[WORK] |= conditions & UNTIL_UNITS_EMPTY;
}

static void set_up(void)
{
    order = tensix_order_new(CHIP_WORMHOLE, (struct tensix_order_user){NULL, WIDTH, add_finished});
    tensix_order_begin(order, (const uint32_t[WIDTH]){0}, true);
    memory_zero(pushes, sizeof pushes);
    semaphore = 0;
}

static void tear_down(void)
{
    free(order);
}

static uint32_t *queue(enum thread thread)
{
    return tensix_order_queue(order, thread, 0);
}

static void see(enum thread thread, struct event event)
{
    event.thread = thread;
    tensix_order_see(order, &event);
}

/* Pushes an instruction, which passes at once and is the queue's next step. */
static void step(enum thread thread)
{
    see(thread, (struct event){EVENT_PUSH, .by_risc = true, .push = ++pushes[thread]});
    see(thread, (struct event){EVENT_INSTRUCTION, .push = pushes[thread]});
    queue(thread)[thread]++;
}

static void move_semaphore(enum thread thread, enum handover_action action)
{
    step(thread);
    semaphore += action == HANDOVER_GIVE ? 1 : UINT32_MAX;
    see(thread, (struct event){EVENT_SEMAPHORE, .handover = {action, SEMAPHORE, semaphore}});
}

static void begin_wait(enum thread thread, uint32_t conditions)
{
    const struct wait wait = {BLOCK_MATH, conditions, 1 << SEMAPHORE};
    see(thread, (struct event){EVENT_WAIT, .wait = wait});
    see(thread, (struct event){EVENT_WAIT_OVER, .wait = wait});
}

START_TEST(a_wait_learns_from_the_post_that_it_needs_once_it_holds_something_back)
{
    move_semaphore(THREAD_MATH, HANDOVER_GIVE);
    move_semaphore(THREAD_MATH, HANDOVER_GIVE);
    begin_wait(THREAD_PACK, UNTIL_ABOVE_ZERO);
    if (_i) {
        move_semaphore(THREAD_PACK, HANDOVER_TAKE); /* which the wait lets by */
    }
    ck_assert_uint_eq(queue(THREAD_PACK)[THREAD_MATH], 0);
    see(THREAD_PACK, (struct event){EVENT_DRAIN});
    ck_assert_uint_eq(queue(THREAD_PACK)[THREAD_MATH], 1);
}
END_TEST

START_TEST(a_load_of_a_semaphore_learns_nothing_from_a_later_post)
{
    move_semaphore(THREAD_MATH, HANDOVER_GIVE);
    move_semaphore(THREAD_MATH, HANDOVER_GIVE);
    see(THREAD_PACK, (struct event){EVENT_SEMAPHORE, .by_risc = true, .handover = {HANDOVER_READ, SEMAPHORE, 2}});
    ck_assert_uint_eq(tensix_order_risc(order, THREAD_PACK)[THREAD_MATH], 1);
}
END_TEST

START_TEST(a_queue_is_sure_only_of_what_its_trisc_was_at_the_push)
{
    for (uint32_t push = 1; push <= 2; push++) {
        tensix_order_risc(order, THREAD_MATH)[RISCS + THREAD_MATH] = push;
        see(THREAD_MATH, (struct event){EVENT_PUSH, .by_risc = true, .push = push});
    }
    for (uint32_t push = 1; push <= 2; push++) {
        see(THREAD_MATH, (struct event){EVENT_INSTRUCTION, .push = push});
        ck_assert_uint_eq(queue(THREAD_MATH)[RISCS + THREAD_MATH], push);
    }
}
END_TEST

START_TEST(only_a_sync_tells_a_trisc_of_its_queue_and_its_units)
{
    step(THREAD_PACK);
    see(THREAD_PACK, (struct event){EVENT_SYNC, .by_risc = true, .wait = {.conditions = _i ? UNTIL_UNITS_EMPTY : 0}});
    ck_assert_int_eq(tensix_order_risc(order, THREAD_PACK)[THREAD_PACK], _i);
    ck_assert_uint_eq(tensix_order_risc(order, THREAD_PACK)[WORK], _i ? UNTIL_UNITS_EMPTY : 0);
}
END_TEST

START_TEST(each_bank_brings_its_own_givers_clock_and_comes_back_two_gives_later)
{
    for (uint32_t bank = 0; bank < 2; bank++) {
        tensix_order_await_free(order, THREAD_UNPACK, 1);
        step(THREAD_UNPACK);
        see(THREAD_UNPACK, (struct event){EVENT_SOURCE_BANK, .handover = {HANDOVER_GIVE, 1, bank}});
    }
    for (uint32_t bank = 0; bank < 2; bank++) {
        tensix_order_await_valid(order, THREAD_MATH, 1);
        ck_assert_uint_eq(queue(THREAD_MATH)[THREAD_UNPACK], bank + 1);
        step(THREAD_MATH);
        see(THREAD_MATH, (struct event){EVENT_SOURCE_BANK, .handover = {HANDOVER_TAKE, 1, bank}});
    }
    ck_assert_uint_eq(queue(THREAD_MATH)[WORK], 1 << UNIT_UNPACKER1);
    ck_assert_uint_eq(queue(THREAD_UNPACK)[THREAD_MATH], 0);
    tensix_order_await_free(order, THREAD_UNPACK, 1);
    ck_assert_uint_eq(queue(THREAD_UNPACK)[THREAD_MATH], 1);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_wait_learns_from_the_post_that_it_needs_once_it_holds_something_back, 0, 2);
    tcase_add_test(tests, a_load_of_a_semaphore_learns_nothing_from_a_later_post);
    tcase_add_test(tests, a_queue_is_sure_only_of_what_its_trisc_was_at_the_push);
    tcase_add_loop_test(tests, only_a_sync_tells_a_trisc_of_its_queue_and_its_units, 0, 2);
    tcase_add_test(tests, each_bank_brings_its_own_givers_clock_and_comes_back_two_gives_later);
}
