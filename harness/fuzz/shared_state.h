/* shared_state.h: what a fuzz job shares with its workers, whichever engine runs them: the orders, the mutator's
 * mutation table, the counts, and a stream of new findings. It lies in memory, so that a full disk cannot silence a
 * finding, and ends with the job's last process. */
#ifndef LLKFUZZ_HARNESS_FUZZ_SHARED_STATE_H
#define LLKFUZZ_HARNESS_FUZZ_SHARED_STATE_H

#include <stdatomic.h>

#include "harness/fuzz/target.h"

#define SHARED_STATE_VARIABLE "LLKFUZZ_BOARD"

enum { SHARED_STATE_ORDERS_BYTES = 1 << 16 };

struct shared_state_memory {
    char orders[SHARED_STATE_ORDERS_BYTES]; /* JSON */
    struct mutation_table mutations;
    atomic_ullong runs[CHIP_COUNT];
    uint8_t seen[FEEDBACK_FEATURES];
};

struct shared_state {
    struct shared_state_memory *memory;
    int memory_file, new_findings_file;
    size_t new_findings_read_bytes;
};

/* For the job. `shared_state_name` is what a worker finds in SHARED_STATE_VARIABLE. */
bool shared_state_create(struct shared_state *shared, struct error *error);
bool shared_state_give_orders(struct shared_state *shared, const struct fuzz_target *target,
                              const struct session *session, struct error *error);
const char *shared_state_name(const struct shared_state *shared, struct arena *arena);
/* Adds to `new_findings` what has been posted since the last call. */
bool shared_state_collect(struct shared_state *shared, struct report *new_findings, struct error *error);

/* For a worker. The options' strings lie in the arena; their lists are the caller's to free. */
bool shared_state_join(struct shared_state *shared, const char *name, struct error *error);
const struct fuzz_target *shared_state_orders(const struct shared_state *shared, struct arena *arena,
                                              struct session_options *options);
void shared_state_count(const struct shared_state *shared, enum chip chip, const struct feedback *feedback);
void shared_state_post(const struct shared_state *shared, const struct report *new_findings);

void shared_state_close(struct shared_state *shared);

#endif
