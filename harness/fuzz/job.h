/* job.h: one `llkfuzz fuzz`: it readies the corpus, runs the engines until the time is up or the user interrupts, keeps
 * and announces findings as they come, and leaves them in the session's report. */
#ifndef LLKFUZZ_HARNESS_FUZZ_JOB_H
#define LLKFUZZ_HARNESS_FUZZ_JOB_H

#include "harness/fuzz/engine.h"

struct job_request {
    const struct fuzz_target *target;
    enum engine_kind engine;
    unsigned seconds;     /* of fuzzing, once all is built; 0 only tends the corpus */
    const char *corpus;   /* holds a folder for each target */
    const char **imports; /* stb_ds array */
    bool no_seeds, prune, coverage, stop_at_finding;
};

bool job_run(struct session *session, const struct job_request *request, struct error *error);

#endif
