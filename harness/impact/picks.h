/* picks.h: the drivers that `conform --changed` builds at all, worked out once, so that host threads may share them.
 * NULL stands for every driver. Picks borrow the session. */
#ifndef LLKFUZZ_HARNESS_IMPACT_PICKS_H
#define LLKFUZZ_HARNESS_IMPACT_PICKS_H

#include "generators/op.h"
#include "harness/impact/impact.h"

struct session;

struct picks {
    struct impact *impact;
    const char **drivers[CHIP_COUNT][VIEW_COUNT]; /* stb_ds arrays */
};

struct picks *picks_new(const struct session *session);
void picks_free(struct picks *picks);

bool picks_have_driver(const struct picks *picks, enum chip chip, const char *driver, enum view view);
/* Whether sequences with this op in them are picked. */
bool picks_have_step(const struct picks *picks, enum chip chip, const struct op *op);

#endif
