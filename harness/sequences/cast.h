/* cast.h: the ops of one chip that generated sequences are made of, each with its stock of configurations. A cast owns
 * its stage, and borrows the session. */
#ifndef LLKFUZZ_HARNESS_SEQUENCES_CAST_H
#define LLKFUZZ_HARNESS_SEQUENCES_CAST_H

#include "generators/sequence_plan.h"
#include "harness/sequences/stage.h"

struct cast {
    struct stage *stage;  /* NULL if the chip has no selected op, or if the report has a gap for it */
    struct stock *stocks; /* stb_ds array */
};

/* Whether --changed picks any of the ops that it would have. */
bool cast_is_picked(const struct session *session, enum chip chip);
/* Has the stage want every candidate of each selected op; then build it with stages_build. */
bool cast_open(struct cast *cast, struct session *session, enum chip chip, struct error *error);
void cast_close(struct cast *cast);

#endif
