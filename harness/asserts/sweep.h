/* sweep.h: the sign-off of one op on one chip: plan, build, run and judge. Sweeps of different ops share nothing that
 * they change, so they may run on different host threads. */
#ifndef LLKFUZZ_HARNESS_ASSERTS_SWEEP_H
#define LLKFUZZ_HARNESS_ASSERTS_SWEEP_H

#include "harness/asserts/ground.h"

struct sweep {
    const struct session *session;
    const struct ground *ground;
    const struct op *op;
    unsigned build_jobs;
    /* The results. The report has no op if --changed passed it over. */
    struct report report;
    struct site_mark *marks; /* one for each site, in the report's arena */
    double seconds;
};

bool sweep_run(struct sweep *sweep, struct error *error);
void sweep_free(struct sweep *sweep);

/* Has the rig build all that the op's plan needs, and returns the plan as a stb_ds array. */
struct config *sweep_plan(struct rig *rig, uint64_t seed);

#endif
