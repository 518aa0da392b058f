/* affected_ops.h: the drivers that `conform --changed` builds at all, worked out once, so that host threads may share
 * them. NULL stands for every driver. Picks borrow the session. */
#ifndef LLKFUZZ_HARNESS_IMPACT_AFFECTED_OPS_H
#define LLKFUZZ_HARNESS_IMPACT_AFFECTED_OPS_H

#include "generators/op.h"
#include "harness/impact/impact.h"

struct session;

struct affected_ops {
    struct impact *impact;
    const char **drivers[CHIP_COUNT][VIEW_COUNT]; /* stb_ds arrays */
};

struct affected_ops *affected_ops_new(const struct session *session);
void affected_ops_free(struct affected_ops *affected_ops);

bool affected_ops_have_driver(const struct affected_ops *affected_ops, enum chip chip, const char *driver,
                              enum view view);
/* Whether sequences with this op in them are picked. */
bool affected_ops_have_step(const struct affected_ops *affected_ops, enum chip chip, const struct op *op);

#endif
