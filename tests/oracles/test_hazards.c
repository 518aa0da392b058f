/* The rules of reconfig-stall and cfg-word-overlap, and the happens-before that they rest on, from hand-written events.
 * Each faulty run must break its rule, and its twin none. */
#include <string.h>

#include "tests/support/events.h"
#include "tests/support/suite.h"

#define FPU (1 << UNIT_FPU)
#define DRAINS_PACKERS DRAINS(UNITS_PACKERS)

static const struct {
    const char *rule;
    enum verdict verdict;
    const struct act *acts;
} rules[] = {
    /* One thread's own units. */
    {RULE_NO_UNIT_DRAIN, VERDICT_LIVE_BUG, ACTS(ACT(PACKS(0)), IF_SOUND(DRAINS_PACKERS), ACT(ACT_RMW, PACK_MODE, 1))},
    {RULE_NO_UNIT_DRAIN, VERDICT_LIVE_BUG,
     ACTS(ACT(PACKS(0)), IF_FAULTY(ACT_RMW, PACK_MODE, 1), IF_SOUND(ACT_RMW, PACK_MODE, 0))},
    {RULE_NO_UNIT_DRAIN, VERDICT_LIVE_BUG,
     ACTS(IF_FAULTY(PACKS(0)), IF_FAULTY(ACT_RMW, PACK_MODE, 1), AS(UNPACK), IF_SOUND(UNPACKS),
          IF_SOUND(ACT_RMW, UNPACK_MODE, 1))},
    {RULE_NO_UNIT_DRAIN, VERDICT_HARDENING_GAP,
     ACTS(ACT(PACKS(0)), ACT(DRAINS_PACKERS), ACT(ACT_NOP), ACT(ACT_CALL), IF_SOUND(DRAINS_PACKERS),
          ACT(ACT_RMW, PACK_MODE, 1))},
    {RULE_NO_UNIT_DRAIN, VERDICT_OPEN, ACTS(ACT(PACKS(0)), IF_SOUND(DRAINS_PACKERS), ACT(ACT_RMW, PACK_STRIDE, 1))},
    {RULE_THCON_ONLY, VERDICT_LIVE_BUG,
     ACTS(ACT(PACKS(0)), IF_FAULTY(DRAINS(UNTIL_SCALAR_DONE)), IF_SOUND(DRAINS_PACKERS), ACT(ACT_RMW, PACK_MODE, 1))},
    {RULE_DRAIN_REARMED, VERDICT_LIVE_BUG, ACTS(ACT(DRAINS_PACKERS), IF_FAULTY(PACKS(0)), ACT(ACT_RMW, PACK_MODE, 1))},
    {RULE_PARTIAL_MATH_DRAIN, VERDICT_LIVE_BUG,
     ACTS(AS(MATH), ACT(LOADS_TO_SFPU(0)), IF_FAULTY(DRAINS(FPU)), IF_SOUND(DRAINS(UNITS_MATH)),
          ACT(ACT_RMW, SRCB_FORMAT, 1))},
    {RULE_READ_TOO_SOON, VERDICT_LIVE_BUG,
     ACTS(ACT(DRAINS_PACKERS), ACT(ACT_WRCFG, PACK_MODE, 1), IF_SOUND(ACT_NOP), ACT(PACKS(0)))},

    /* A RISC's store, which passes its queue. */
    {RULE_STORE_OVERTAKES, VERDICT_LIVE_BUG,
     ACTS(ACT(PACKS(0)), IF_FAULTY(DRAINS_PACKERS), IF_FAULTY(ACT_NOP), IF_SOUND(ACT_SYNC),
          ACT(ACT_STORE, PACK_MODE, 1))},
    {RULE_STORE_OVERTAKES, VERDICT_LIVE_BUG,
     ACTS(ACT(ACT_SYNC), ACT(ACT_STORE, PACK_MODE, 1), IF_SOUND(DRAINS(UNTIL_RISC_STORES_DONE)), ACT(PACKS(0)))},
    {RULE_STORE_OVERTAKES, VERDICT_LIVE_BUG,
     ACTS(ACT(ACT_SYNC), ACT(ACT_STORE, PACK_MODE, 1), IF_SOUND(ACT_LOAD, PACK_MODE), ACT(PACKS(0)))},

    /* Another thread's unit, across each kind of handshake. */
    {RULE_NO_UNIT_DRAIN, VERDICT_LIVE_BUG,
     ACTS(ACT(PACKS(0)), IF_SOUND(DRAINS_PACKERS), ACT(ACT_POST, 1), AS(MATH), ACT(AWAITS(1)),
          ACT(ACT_RMW, PACK_MODE, 1))},
    {RULE_NO_UNIT_DRAIN, VERDICT_LIVE_BUG,
     ACTS(ACT(PACKS(0)), ACT(DRAINS_PACKERS), ACT(ACT_POST, 1), AS(UNPACK), ACT(ACT_POST, 2), AS(MATH),
          IF_FAULTY(AWAITS(2)), IF_SOUND(AWAITS(1)), ACT(ACT_RMW, PACK_MODE, 1))},
    /* A wait needs only the oldest post that has not been taken. */
    {RULE_NO_UNIT_DRAIN, VERDICT_LIVE_BUG,
     ACTS(ACT(ACT_POST, 1), ACT(PACKS(0)), ACT(DRAINS_PACKERS), ACT(ACT_POST, 1), AS(MATH), IF_SOUND(ACT_GET, 1),
          ACT(AWAITS(1)), ACT(ACT_RMW, PACK_MODE, 1))},
    {RULE_NO_UNIT_DRAIN, VERDICT_LIVE_BUG,
     ACTS(ACT(PACKS(0)), ACT(DRAINS_PACKERS), ACT(ACT_POST, 1), AS(MATH), IF_FAULTY(ACT_POLL, 2), IF_SOUND(ACT_POLL, 1),
          ACT(ACT_RMW, PACK_MODE, 1))},
    {RULE_NO_UNIT_DRAIN, VERDICT_LIVE_BUG,
     ACTS(ACT(PACKS(0)), IF_SOUND(ACT_SYNC), ACT(ACT_SEND, THREAD_MATH), AS(MATH), ACT(ACT_RECEIVE, THREAD_PACK),
          ACT(ACT_RMW, PACK_MODE, 1))},
    /* All of a kernel comes before the next. */
    {RULE_NO_UNIT_DRAIN, VERDICT_LIVE_BUG,
     ACTS(AS(UNPACK), ACT(ACT_POST, 1), AS(MATH), ACT(AWAITS(1)), ACT(ACT_RMW, PACK_MODE, 1),
          IF_FAULTY(ACT_OP, 0, false), IF_SOUND(ACT_OP, 0, true), AS(PACK), ACT(PACKS(0)))},

    /* Banks and Dest. */
    {RULE_BANK_NOT_OWNED, VERDICT_LIVE_BUG,
     ACTS(AS(UNPACK), ACT(ACT_GIVE), ACT(ACT_GIVE), AS(MATH), ACT(ACT_RELEASE), IF_FAULTY(DRAINS(UNTIL_SRCA_VALID)),
          IF_SOUND(DRAINS(UNTIL_SRCA_VALID | FPU)), ACT(MOVES_TO_SRCA))},
    {RULE_DEST_NOT_DRAINED, VERDICT_LIVE_BUG,
     ACTS(AS(MATH), ACT(ADDS(0)), IF_SOUND(DRAINS(FPU)), ACT(ACT_POST, 1), AS(PACK), ACT(AWAITS(1)), ACT(PACKS(0)))},
    {RULE_DEST_NOT_DRAINED, VERDICT_LIVE_BUG,
     ACTS(AS(MATH), ACT(ADDS(0)), AS(PACK), IF_FAULTY(PACKS(0)), IF_SOUND(PACKS(512)))},
    {RULE_DEST_NOT_DRAINED, VERDICT_LIVE_BUG,
     ACTS(AS(MATH), ACT(ADDS(0)), ACT(ACT_NOP), ACT(ACT_NOP), IF_SOUND(ACT_NOP), ACT(LOADS_TO_SFPU(0)))},

    /* Two threads in one word. Each write is guarded as its unit needs. */
    {RULE_SHARED_BITS, VERDICT_RACE,
     ACTS(AS(MATH), ACT(ACT_POLL, 1), ACT(ACT_RMW, DEST_FORMAT, 1), AS(PACK), ACT(DRAINS_PACKERS),
          IF_FAULTY(ACT_RMW, DEST_FORMAT, 2), IF_SOUND(ACT_RMW, PACK_MODE, 2))},
    {RULE_SHARED_BITS, VERDICT_LATENT,
     ACTS(AS(MATH), ACT(DRAINS(UNITS_MATH)), IF_FAULTY(ACT_RMW, DEST_FORMAT, 0), IF_SOUND(ACT_RMW, SRCA_FORMAT, 1),
          ACT(ACT_POST, 1), AS(PACK), ACT(AWAITS(1)), ACT(DRAINS_PACKERS), ACT(ACT_RMW, DEST_FORMAT, 2))},
    {RULE_WIDE_WRITE, VERDICT_RACE,
     ACTS(AS(MATH), ACT(DRAINS(UNITS_MATH)), ACT(ACT_RMW, SRCA_FORMAT, 1), ACT(ACT_POST, 1), AS(PACK), ACT(AWAITS(1)),
          ACT(DRAINS_PACKERS), IF_FAULTY(ACT_WRCFG, DEST_FORMAT, 2), IF_SOUND(ACT_RMW, DEST_FORMAT, 2))},
    {RULE_LOST_UPDATE, VERDICT_RACE,
     ACTS(ACT(ACT_SYNC), IF_FAULTY(ACT_LOAD, DEST_FORMAT), IF_FAULTY(ACT_STORE, DEST_FORMAT, 2),
          IF_SOUND(ACT_RMW, DEST_FORMAT, 2), AS(MATH), ACT(DRAINS(UNITS_MATH)), ACT(ACT_RMW, SRCA_FORMAT, 1))},
    /* A mutex does not decide whose value stays. */
    {RULE_SHARED_BITS, VERDICT_RACE,
     ACTS(AS(MATH), ACT(ACT_POLL, 1), ACT(ACT_LOCK), ACT(ACT_RMW, DEST_FORMAT, 1), ACT(ACT_UNLOCK), AS(PACK),
          ACT(ACT_LOCK), ACT(DRAINS_PACKERS), IF_FAULTY(ACT_RMW, DEST_FORMAT, 2), ACT(ACT_UNLOCK))},
    /* One thread wipes a field that another of its functions set. */
    {RULE_WIDE_WRITE, VERDICT_RACE,
     ACTS(ACT(DRAINS_PACKERS), ACT(ACT_RMW, PACK_ROUNDING, 1), ACT(ACT_CALL), ACT(DRAINS_PACKERS),
          IF_FAULTY(ACT_WRCFG, PACK_MODE, 1), IF_SOUND(ACT_RMW, PACK_MODE, 1), ACT(ACT_NOP), ACT(PACKS(0)))},
};

static bool has_violation(const struct watch *watch, const char *rule, enum verdict verdict)
{
    for (size_t i = 0; i < arrlenu(watch->violations); i++) {
        if (strcmp(watch->violations[i].rule, rule) == 0 && watch->violations[i].verdict == verdict) {
            return true;
        }
    }
    return false;
}

START_TEST(a_rule_fires_on_the_faulty_run_and_nothing_on_its_twin)
{
    const struct watch *faulty = events_watch(rules[_i].acts, IN_FAULTY, false);
    const struct watch *sound = events_watch(rules[_i].acts, IN_SOUND, false);
    ck_assert_msg(has_violation(faulty, rules[_i].rule, rules[_i].verdict), "%s is not broken, but %s", rules[_i].rule,
                  faulty->violations ? faulty->violations->rule : "nothing");
    ck_assert_msg(!sound->violations, "the twin breaks %s", sound->violations ? sound->violations->rule : "");
}
END_TEST

START_TEST(strict_takes_a_disputed_field_for_a_sampled_one)
{
    const struct act *acts = ACTS(ACT(PACKS(0)), ACT(ACT_RMW, PACK_STRIDE, 1));
    ck_assert(has_violation(events_watch(acts, IN_FAULTY, true), RULE_NO_UNIT_DRAIN, VERDICT_LIVE_BUG));
}
END_TEST

START_TEST(a_violation_names_the_writer_the_reader_and_the_field)
{
    const struct watch *watch =
        events_watch(ACTS(ACT(PACKS(0)), AS(MATH), ACT(ACT_RMW, PACK_ROUNDING, 3)), IN_FAULTY, false);
    ck_assert_uint_eq(arrlenu(watch->violations), 1);
    ck_assert_uint_eq(watch->violations->at.thread, THREAD_MATH);
    ck_assert_uint_eq(watch->violations->by.thread, THREAD_PACK);
    ck_assert_str_eq(watch->violations->field->name, "PCK_DEST_RD_CTRL_Rounding");
    ck_assert_uint_eq(watch->violations->value, 3);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_rule_fires_on_the_faulty_run_and_nothing_on_its_twin, 0, COUNT_OF(rules));
    tcase_add_test(tests, strict_takes_a_disputed_field_for_a_sampled_one);
    tcase_add_test(tests, a_violation_names_the_writer_the_reader_and_the_field);
}
