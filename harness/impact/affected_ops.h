/* affected_ops.h: the drivers that `conform --changed` builds at all, because an edit may affect them. They are worked
 * out first, so that host threads may share them. NULL stands for every driver. */
#ifndef LLKFUZZ_HARNESS_IMPACT_AFFECTED_OPS_H
#define LLKFUZZ_HARNESS_IMPACT_AFFECTED_OPS_H

#include "harness/impact/impact.h"

struct affected_ops {
    struct impact *impact;
    const char **drivers[CHIP_COUNT][VIEW_COUNT]; /* stb_ds arrays */
};

/* It borrows the changes, and has no driver yet. */
struct affected_ops *affected_ops_new(const struct changes *changes);
/* Adds the driver if it is affected. */
void affected_ops_consider(struct affected_ops *affected_ops, enum chip chip, const char *driver);
void affected_ops_free(struct affected_ops *affected_ops);

bool affected_ops_have_driver(const struct affected_ops *affected_ops, enum chip chip, const char *driver,
                              enum view view);

#endif
