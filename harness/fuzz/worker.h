/* worker.h: a target, open and ready for inputs, as an engine's adapter or a command uses it. */
#ifndef LLKFUZZ_HARNESS_FUZZ_WORKER_H
#define LLKFUZZ_HARNESS_FUZZ_WORKER_H

#include "harness/fuzz/target.h"

struct worker {
    const struct fuzz_target *target;
    void *state;
    size_t runs[CHIP_COUNT];
    struct feedback feedback; /* of the latest input */
    struct mutation_table *mutations;
    struct report new_findings; /* the caller takes it, and empties it with worker_forget */
};

/* NULL on error. The session and the mutation table are borrowed. */
struct worker *worker_new(const struct fuzz_target *target, struct session *session, struct mutation_table *mutations,
                          struct error *error);
void worker_free(struct worker *worker);
/* Returns the case's chip, or CHIP_COUNT on error. */
enum chip worker_run(struct worker *worker, const uint8_t *bytes, size_t size, struct error *error);
bool worker_has_new_findings(const struct worker *worker);
void worker_forget(struct worker *worker);

#endif
