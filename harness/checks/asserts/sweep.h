/* sweep.h: the sign-off of one op on one chip: plan, build, run and judge. Sweeps of different ops share nothing that
 * they change, so they may run on different host threads. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_SWEEP_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_SWEEP_H

#include "harness/checks/asserts/trial.h"
#include "harness/ops/chip_context.h"

struct sweep {
    const struct session *session;
    const struct chip_context *chip_context;
    const struct op *op;
    unsigned build_jobs;
    /* For the results. The report gets no op if --changed passes it over. */
    struct report *report;
    struct site_mark *marks; /* one for each site */
};

bool sweep_run(struct sweep *sweep, struct error *error);

/* Has the op runner build all that the op's plan needs, and returns the plan as a stb_ds array. */
struct config *sweep_plan(struct op_runner *op_runner, uint64_t seed);

#endif
