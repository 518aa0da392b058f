/* catalog.h: every op description, in a fixed order. */
#ifndef LLKFUZZ_GENERATORS_CATALOG_H
#define LLKFUZZ_GENERATORS_CATALOG_H

#include "generators/op.h"

/* NULL past the last. */
const struct op *catalog_at(size_t index);
/* Its name, and in `*chips` its chips; NULL past the last. */
const char *catalog_name_at(size_t index, unsigned *chips);
/* NULL if the chip has no op of that name. Ignores letter case. */
const struct op *catalog_find(const char *name, enum chip chip);
/* The name of one of the chip's ops that `name` resembles. */
const char *catalog_nearest(const char *name, enum chip chip);

static inline unsigned op_threads(const struct op *op)
{
    return op->threads ? op->threads : BY_PIPELINE;
}

#endif
