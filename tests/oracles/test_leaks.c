/* The leaked-state oracle, on hand-written events: the second op of a run, against the same op by itself. */
#include "oracles/leaks/leaks.h"
#include "tests/support/events.h"
#include "tests/support/suite.h"

#define NEXT_OP ACT(ACT_OP, 0, false)
#define NEXT_KERNEL ACT(ACT_OP, 0, true)

static struct hazard_violation *leaks;

/* `acts` ends with the op that `alone` is. */
static void find_leaks(const struct act *acts, enum act_twin twin, const struct act *alone, unsigned without_uninit)
{
    const struct watch *seen = events_watch(acts, twin, false), *fresh = events_watch(alone, twin, false);
    const struct origin last = arrlast(seen->write_log.works).by;
    const struct leak_question question = {seen->fields, &fresh->write_log, &seen->write_log,
                                           last.step,    last.kernel,       without_uninit};
    ARRAY_CLEAR(leaks);
    leaks_find(&question, &leaks);
}

static const struct {
    const char *rule, *class;
    const struct act *acts, *alone;
} rules[] = {
    /* The earlier op puts it back. */
    {RULE_OUTLIVES_OP, "PCK_DEST_RD_CTRL_Mode",
     ACTS(ACT(ACT_RMW, PACK_MODE, 1), ACT(PACKS(0)), IF_SOUND(ACT_RMW, PACK_MODE, 0), NEXT_OP, ACT(PACKS(0))),
     ACTS(ACT(PACKS(0)))},
    /* The later op does not read it. */
    {RULE_OUTLIVES_KERNEL, "PCK_DEST_RD_CTRL_Mode",
     ACTS(IF_FAULTY(ACT_RMW, PACK_MODE, 1), IF_SOUND(ACT_RMW, SRCA_FORMAT, 1), NEXT_KERNEL, ACT(PACKS(0))),
     ACTS(ACT(PACKS(0)))},
    /* The later op sets it. */
    {RULE_OUTLIVES_OP, "PCK_DEST_RD_CTRL_Mode",
     ACTS(ACT(ACT_RMW, PACK_MODE, 1), NEXT_OP, IF_SOUND(ACT_RMW, PACK_MODE, 2), ACT(PACKS(0))),
     ACTS(IF_SOUND(ACT_RMW, PACK_MODE, 2), ACT(PACKS(0)))},
    /* An address counts only by where it leads. */
    {RULE_OUTLIVES_OP, "PCK0_ADDR_CTRL_XY_REG_0_Ystride",
     ACTS(ACT(ACT_RMW, PACK_STRIDE, 1), NEXT_OP, ACT(PACKS(0)), IF_FAULTY(PACKS(16)), IF_SOUND(PACKS(8))),
     ACTS(ACT(PACKS(0)), ACT(PACKS(8)))},
    /* All of an op may lie in the other half of Dest, but not a part of it. */
    {RULE_UNSET_STATE, "the row of Dest", ACTS(NEXT_OP, ACT(PACKS(512)), IF_FAULTY(PACKS(8)), IF_SOUND(PACKS(520))),
     ACTS(ACT(PACKS(0)), ACT(PACKS(8)))},
    {RULE_UNSET_STATE, "the count of instructions", ACTS(NEXT_OP, ACT(PACKS(0)), IF_FAULTY(PACKS(0))),
     ACTS(ACT(PACKS(0)))},
};

START_TEST(a_leak_is_found_and_its_twin_has_none)
{
    find_leaks(rules[_i].acts, IN_SOUND, rules[_i].alone, 0);
    ck_assert_uint_eq(arrlenu(leaks), 0);
    find_leaks(rules[_i].acts, IN_FAULTY, rules[_i].alone, 0);
    ck_assert_uint_eq(arrlenu(leaks), 1);
    ck_assert_str_eq(leaks->rule, rules[_i].rule);
    ck_assert_str_eq(leaks->class, rules[_i].class);
}
END_TEST

START_TEST(a_leak_names_who_left_it_who_read_it_and_both_values)
{
    find_leaks(ACTS(AS(MATH), ACT(ACT_RMW, DEST_FORMAT, 5), NEXT_OP, AS(PACK), ACT(PACKS(0))), IN_FAULTY,
               ACTS(ACT(ACT_RMW, DEST_FORMAT, 2), ACT(PACKS(0))), 0);
    ck_assert_uint_eq(arrlenu(leaks), 1);
    ck_assert(leaks->at.thread == THREAD_MATH && leaks->at.step == 0);
    ck_assert(leaks->by.thread == THREAD_PACK && leaks->by.step == 1);
    ck_assert(leaks->value == 5 && leaks->other_value == 2);
}
END_TEST

START_TEST(a_setting_lasts_through_a_kernel_only_if_the_uninit_was_left_out)
{
    const struct act *alone = ACTS(ACT(PACKS(0)));
    const struct act *acts =
        ACTS(ACT(ACT_RMW, RELU, 1), IF_SOUND(ACT_OP, 0, false), IF_FAULTY(ACT_OP, 0, true), ACT(PACKS(0)));
    find_leaks(acts, IN_SOUND, alone, 1);
    ck_assert_uint_eq(arrlenu(leaks), 0);
    find_leaks(acts, IN_SOUND, alone, 0);
    ck_assert_uint_eq(arrlenu(leaks), 1);
    find_leaks(acts, IN_FAULTY, alone, 1);
    ck_assert_uint_eq(arrlenu(leaks), 1);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_leak_is_found_and_its_twin_has_none, 0, COUNT_OF(rules));
    tcase_add_test(tests, a_leak_names_who_left_it_who_read_it_and_both_values);
    tcase_add_test(tests, a_setting_lasts_through_a_kernel_only_if_the_uninit_was_left_out);
}
