#include "harness/impact/affected_ops.h"

#include <string.h>

struct affected_ops *affected_ops_new(const struct changes *changes)
{
    struct affected_ops *affected_ops = memory_new(1, sizeof *affected_ops);
    affected_ops->impact = impact_new(changes);
    return affected_ops;
}

void affected_ops_consider(struct affected_ops *affected_ops, enum chip chip, const char *driver)
{
    for (enum view view = 0; view < VIEW_COUNT; view++) {
        if (impact_affects(affected_ops->impact, chip, (struct impact_question){driver, view})) {
            arrput(affected_ops->drivers[chip][view], driver);
        }
    }
}

void affected_ops_free(struct affected_ops *affected_ops)
{
    if (!affected_ops) {
        return;
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        for (enum view view = 0; view < VIEW_COUNT; view++) {
            arrfree(affected_ops->drivers[chip][view]);
        }
    }
    impact_free(affected_ops->impact);
    free(affected_ops);
}

bool affected_ops_have_driver(const struct affected_ops *affected_ops, enum chip chip, const char *driver,
                              enum view view)
{
    for (size_t i = 0; affected_ops && i < arrlenu(affected_ops->drivers[chip][view]); i++) {
        if (strcmp(affected_ops->drivers[chip][view][i], driver) == 0) {
            return true;
        }
    }
    return !affected_ops;
}
