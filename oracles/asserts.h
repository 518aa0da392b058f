/* asserts.h: what runs with asserts on say about a configuration whose standing is known. Pure functions of what the
 * machine and the compiler reported. */
#ifndef LLKFUZZ_ORACLES_ASSERTS_H
#define LLKFUZZ_ORACLES_ASSERTS_H

#include "arch/tables/hardware_rules.h"
#include "base/outcome.h"

/* What the check itself demands, for findings that break no reference rule and no hardware rule. */
#define RULE_VALID_IS_SILENT "A-VALID"
#define RULE_THREADS_FINISH "A-FINISH"
extern const struct hardware_rule asserts_rules[];

/* One run of the pipeline. A thread that could not be built is absent from the outcome. */
struct attempt {
    struct outcome outcome;
    unsigned refused; /* the threads that a static_assert refused */
    unsigned unbuilt; /* the threads that have no code for any other reason */
};

/* The threads that hit an assert or a static_assert. */
unsigned attempt_fired(const struct attempt *attempt);
/* The threads that ended in this way. */
unsigned attempt_ended(const struct attempt *attempt, enum thread_end end);
/* Whether the run shows all that the code does: everything was built, modelled and run to where it stops. */
bool attempt_is_conclusive(const struct attempt *attempt);

enum refusal {
    REFUSAL_TIMELY,
    REFUSAL_LATE, /* only after all of the thread's work was issued */
    REFUSAL_NONE,
    REFUSAL_UNKNOWN,
};

/* Whether a thread that takes an invalid value refuses it by itself. In `whole` every thread had the value, and in
 * `alone` only this one; both stepped over traps. */
enum refusal asserts_judge_receiving_function(const struct attempt *whole, const struct attempt *alone,
                                              enum thread thread);

/* From least to most harmful. */
enum consequence {
    CONSEQUENCE_RIGHT_TILE,
    CONSEQUENCE_NONE_SEEN, /* in control state, with no reference for the tile */
    CONSEQUENCE_HANG,
    CONSEQUENCE_WRONG_TILE, /* worse than a hang, since nobody is told */
    CONSEQUENCE_UNDEFINED,
};

/* What went wrong in a run that no assert stopped, as far as control state shows. */
enum consequence asserts_consequence(const struct attempt *attempt);

#endif
