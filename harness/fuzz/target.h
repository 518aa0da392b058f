/* target.h: what a fuzzer can be pointed at. A target turns any bytes into a case with the generators of `conform`,
 * judges it with the same oracles, and says what the code under test did. The same bytes always give the same feedback,
 * unless the target is slow and passes over the less novel.
 */
#ifndef LLKFUZZ_HARNESS_FUZZ_TARGET_H
#define LLKFUZZ_HARNESS_FUZZ_TARGET_H

#include "generators/mutator.h"
#include "harness/debug/coverage.h"
#include "harness/fuzz/feedback.h"
#include "harness/session/session.h"

/* What a job does besides for a target whose runs take seconds, and which keeps more than inputs in its corpus. */
struct slow_target {
    /* Before any worker opens. It may narrow the session's selection, and fill in the mutation table's notes. */
    bool (*prepare)(struct session *session, struct mutation_table *mutations, struct error *error);
    /* Adds the findings that a worker was stopped in the middle of. */
    bool (*recover)(void *state, struct report *new_findings, struct error *error);
    /* Last of all. It adds to the session's report. */
    bool (*finish)(void *state, bool minimizes, struct error *error);
};

struct fuzz_target {
    const char *name;
    unsigned checks; /* that its findings belong to */
    /* Builds all that the selected ops need, and sets the mutation table's ops, as every worker of a job does alike.
     * NULL on error. The state borrows all three. What cannot be built goes to the session's report as a gap. */
    void *(*open)(struct session *session, struct feedback *feedback, struct mutation_table *mutations,
                  struct error *error);
    /* Adds to `new_findings`, already shrunk, the findings and gaps that this state has not told of before. Returns the
     * case's chip, or CHIP_COUNT on error. */
    enum chip (*run)(void *state, const uint8_t *bytes, size_t size, struct report *new_findings, struct error *error);
    void (*close)(void *state);
    /* Adds every image, with what has run of it so far. May be NULL. */
    void (*cover)(void *state, struct coverage *coverage);
    const struct slow_target *slow; /* or NULL */
};

extern const struct fuzz_target fuzz_noc, fuzz_ops;
extern const struct fuzz_target fuzz_asserts, fuzz_sequences;

/* NULL past the last, or if there is none of that name. */
const struct fuzz_target *fuzz_target_at(size_t index);
const struct fuzz_target *fuzz_target_find(const char *name);

#endif
