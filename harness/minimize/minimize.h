/* minimize.h: a case, a reproducer or an engine's artifact, reduced to the least that shows the same finding. */
#ifndef LLKFUZZ_HARNESS_MINIMIZE_MINIMIZE_H
#define LLKFUZZ_HARNESS_MINIMIZE_MINIMIZE_H

#include "harness/fuzz/target.h"

struct minimize_request {
    const char *input, *output;
    const char *kernel;               /* where to write the calls as C++ too; may be NULL */
    const struct fuzz_target *target; /* that an artifact is for; NULL to tell from its path */
    const char *id; /* the finding to keep; NULL for the one that the input is named after, or the gravest */
};

/* Leaves the finding in the session's report. An input that shows none is an error, and nothing is written. */
bool minimize_run(struct session *session, const struct minimize_request *request, struct error *error);

#endif
