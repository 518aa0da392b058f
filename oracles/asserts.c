#include "oracles/asserts.h"

#include <stddef.h>

const struct hardware_rule asserts_rules[] = {
    {RULE_VALID_IS_SILENT, 0, false,
     "A configuration that breaks none of its op's reference rules builds, and runs without an assert.",
     "the purpose of an assert"},
    {RULE_THREADS_FINISH, 0, false, "Every compute thread of a valid configuration runs to its end.",
     "the purpose of a handshake"},
    {0},
};

unsigned attempt_fired(const struct attempt *attempt)
{
    unsigned threads = attempt->refused;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        threads |= attempt->outcome.threads[thread].trap_count ? 1u << thread : 0;
    }
    return threads;
}

unsigned attempt_ended(const struct attempt *attempt, enum thread_end end)
{
    unsigned threads = 0;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        threads |= attempt->outcome.threads[thread].end == end ? 1u << thread : 0;
    }
    return threads;
}

bool attempt_is_conclusive(const struct attempt *attempt)
{
    return !attempt->unbuilt && !attempt->outcome.faults[FAULT_GAP].rule && !attempt_ended(attempt, THREAD_CUT);
}

static enum refusal refusal_of(const struct attempt *attempt, enum thread thread)
{
    const struct thread_outcome *seen = &attempt->outcome.threads[thread];
    if (attempt->unbuilt >> thread & 1) {
        return REFUSAL_UNKNOWN;
    }
    if (!(attempt_fired(attempt) >> thread & 1)) {
        return REFUSAL_NONE;
    }
    bool late = seen->worked_before_trap && !seen->worked_after_trap && seen->end == THREAD_FINISHED;
    return late ? REFUSAL_LATE : REFUSAL_TIMELY;
}

enum refusal asserts_judge_receiving_function(const struct attempt *whole, const struct attempt *alone,
                                              enum thread thread)
{
    enum refusal refusal = refusal_of(alone, thread);
    /* Threads that disagree about a value may stop one another short of an assert that would have fired. */
    if (refusal == REFUSAL_NONE && alone->outcome.threads[thread].end != THREAD_FINISHED) {
        return refusal_of(whole, thread);
    }
    return refusal;
}

enum consequence asserts_consequence(const struct attempt *attempt)
{
    const struct fault *faults = attempt->outcome.faults;
    if ((faults[FAULT_UNDEFINED].rule && !faults[FAULT_UNDEFINED].minor) || faults[FAULT_WILD].rule) {
        return CONSEQUENCE_UNDEFINED;
    }
    bool hangs = attempt_ended(attempt, THREAD_STUCK) && !faults[FAULT_GAP].rule;
    return hangs || faults[FAULT_UNBALANCED].rule ? CONSEQUENCE_HANG : CONSEQUENCE_NONE_SEEN;
}
