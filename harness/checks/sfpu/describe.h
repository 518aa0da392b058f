/* describe.h: the words for what went wrong with an SFPU function. Each of the first three fills in a violation's
 * message, fix and evidence, in the arena. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SFPU_DESCRIBE_H
#define LLKFUZZ_HARNESS_CHECKS_SFPU_DESCRIBE_H

#include "harness/checks/sfpu/batch.h"
#include "harness/ops/function_runner.h"

enum { SFPU_DATUMS_SHOWN = 8 };

/* Datums of one case that have the same fault. */
struct sfpu_wrong_datums {
    size_t count;
    const struct sfpu_datum *first[SFPU_DATUMS_SHOWN];
};

void sfpu_describe_faults(struct sfpu_violation *violation, const struct sfpu_operands *operands,
                          const struct sfpu_wrong_datums *wrong, struct arena *arena);
void sfpu_describe_rise(struct sfpu_violation *violation, const struct sfpu_operands *operands,
                        const struct sfpu_datum *datum, const struct sfpu_errors *recorded, uint32_t wrong_bits,
                        struct arena *arena);
/* For a hang or undefined behaviour, which the cause's thread and class tell of. */
void sfpu_describe_misdeed(struct sfpu_violation *violation, struct arena *arena);

/* Why the case at `index` has no results, though nothing went wrong for certain. */
const char *sfpu_describe_gap(const struct function_runner *runner, size_t index, const struct outcome *outcome,
                              struct arena *arena);

#endif
