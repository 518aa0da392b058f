/* leaks.h: the leaked-state check: what one op's instructions read and did within a sequence, against the same op on a
 * fresh machine. Settings are compared by value, and only where an instruction reads them. Addresses are compared by
 * the rows and bytes that they lead to, from whichever half of Dest, context and bank the protocol has reached. */
#ifndef LLKFUZZ_ORACLES_LEAKS_LEAKS_H
#define LLKFUZZ_ORACLES_LEAKS_LEAKS_H

#include "oracles/hazards/config_write_log.h"

struct leak_question {
    struct fields *fields;
    const struct config_write_log *fresh; /* of the op alone */
    const struct config_write_log *seen;
    unsigned step, kernel;         /* as in an origin */
    unsigned steps_without_uninit; /* a set: their settings are meant to last through the kernel */
};

/* Adds to the stb_ds array. `at` is who left the state, `by` who read it, and `also` who sets it on a fresh machine. */
void leaks_find(const struct leak_question *question, struct hazard_violation **violations);

#endif
