/* locate.h: where in the tree to look for the fault of an SFPU function. A wrong value does not say which line made it,
 * so this goes by the code that ran. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SFPU_LOCATE_H
#define LLKFUZZ_HARNESS_CHECKS_SFPU_LOCATE_H

#include "harness/ops/function_runner.h"

/* The strings lie in the caller's arena. */
struct sfpu_places {
    struct place busiest; /* of the SFPU headers' functions that the API calls, the one with the most code */
    /* A line that differs from the release's: in a function that ran, or else outside the functions of such a file. Its
     * file is NULL if there is none. */
    struct place edit;
};

/* For what the runner has run since it last forgot. `release` may be NULL. */
struct sfpu_places sfpu_locate(struct function_runner *runner, const struct tree *tree, const struct tree *release,
                               struct arena *arena);

#endif
