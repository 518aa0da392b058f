/* chip_context.h: what the asserts check knows of one chip of the tree before it runs anything. Once open it may be
 * shared between host threads. */
#ifndef LLKFUZZ_HARNESS_OPS_CHIP_CONTEXT_H
#define LLKFUZZ_HARNESS_OPS_CHIP_CONTEXT_H

#include "harness/debug/sites.h"
#include "harness/ops/op_runner.h"
#include "oracles/must_pass.h"

struct chip_context {
    bool usable; /* if not, the report says why */
    struct chip_facts facts;
    struct sites sites;
};

/* A chip that the tree lacks, or whose memory map does not compile, is a gap and no error. */
bool chip_context_open(struct chip_context *chip_context, struct session *session, enum chip chip, struct error *error);
void chip_context_close(struct chip_context *chip_context);

/* Where the op's must-pass list is kept. */
const char *chip_context_must_pass_path(const struct op_runner *op_runner, struct arena *arena);
bool chip_context_read_must_pass(const struct op_runner *op_runner, struct arena *arena, struct must_pass *list,
                                 struct error *error);

#endif
