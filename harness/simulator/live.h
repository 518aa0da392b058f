/* live.h: `llkfuzz run -- COMMAND`: runs a script with llkfuzz as its card, checks each launch, and leaves a capture in
 * the output folder. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_LIVE_H
#define LLKFUZZ_HARNESS_SIMULATOR_LIVE_H

#include "harness/session/session.h"
#include "harness/simulator/installation.h"

struct live_request {
    struct installation installation;
    enum chip chip;  /* one that has a grid */
    bool keep_going; /* after a launch that does not end, with the next test */
};

/* The ttnn that is installed there must be recent enough, and its layouts must be the tree's. */
bool live_check_release(const struct session *session, const char *installed, struct error *error);

/* Adds findings, gaps and a run to the session's report. A script that fails or launches nothing is a gap. */
bool live_run(struct session *session, const struct live_request *request, struct error *error);

#endif
