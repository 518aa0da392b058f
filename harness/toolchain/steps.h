/* steps.h: the steps from a job to its program, in a scratch folder: compile it from the precompiled headers that it
 * can use, and from none if that fails; respell what only another compiler takes; link. Private to harness/toolchain/.
 */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_STEPS_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_STEPS_H

#include "harness/toolchain/run.h"

#define STEPS_OUTPUT "output"

struct steps_outcome {
    bool is_built; /* and is STEPS_OUTPUT in the scratch folder */
    struct text messages;
    bool is_listed;      /* after a fatal error the compiler lists nothing */
    struct text sources; /* the files that were read, with a name on each line */
};

/* `scratch` is empty, and the outcome all zero. False if the environment fails. */
bool steps_build(const struct run *run, const char *scratch, struct steps_outcome *outcome, struct error *error);

#endif
