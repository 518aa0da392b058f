/* op_tally.h: what a job's workers have done with each of ttnn's ops, and the report that is made of it. The tally is
 * plain data, which they share. */
#ifndef LLKFUZZ_HARNESS_FUZZ_OP_TALLY_H
#define LLKFUZZ_HARNESS_FUZZ_OP_TALLY_H

#include <stdatomic.h>

#include "harness/calls/call_file.h"
#include "harness/calls/trial.h"

enum { OP_TALLY_WHY_BYTES = 200, OP_TALLY_SOURCES_BYTES = 1 << 20 };

struct op_tally {
    struct op_counts {
        atomic_uint planned, taken, run, judged, agreed;
        char why[OP_TALLY_WHY_BYTES]; /* the latest refusal, or why its values were not judged */
    } ops[CALL_CATALOG_OPS_MAX];      /* in step with the catalog's signatures */
    atomic_uint run[CHIP_COUNT], sampled[CHIP_COUNT];
    atomic_uint sources_bytes;
    char sources[OP_TALLY_SOURCES_BYTES]; /* the tree's files that their compilers have read, each ended by a NUL */
};

void op_tally_add(struct op_tally *tally, size_t op, const struct call_trial *trial);
/* `*count` is how many the worker's compiler had read the last time. */
void op_tally_add_sources(struct op_tally *tally, struct compiler *compiler, size_t *count);

/* `kept` are the calls of the job's corpus, and `shipped` those of the shipped one. */
void op_tally_report(const struct op_tally *tally, const struct call_catalog *catalog, const struct listed_call *kept,
                     const struct listed_call *shipped, struct session *session);

#endif
