#include "harness/impact/affected_ops.h"

#include <string.h>

#include "generators/catalog.h"
#include "harness/checks/asserts/assert_coverage.h"
#include "harness/checks/sequences/combined_source.h"
#include "harness/session/session.h"

static void pick(struct affected_ops *affected_ops, enum chip chip, const char *driver)
{
    for (enum view view = 0; view < VIEW_COUNT; view++) {
        if (impact_affects(affected_ops->impact, chip, (struct impact_question){driver, view})) {
            arrput(affected_ops->drivers[chip][view], driver);
        }
    }
}

static void pick_for_chip(struct affected_ops *affected_ops, const struct session_options *options, enum chip chip)
{
    const struct op *op;
    const char *name;
    unsigned chips;
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        if (chip_in(chip, op->chips) && session_selects(options, op->name)) {
            pick(affected_ops, chip, op->driver);
        }
    }
    for (size_t i = 0; (name = tour_name_at(i, &chips)); i++) {
        if (chip_in(chip, chips) && session_selects(options, name)) {
            pick(affected_ops, chip, tour_driver(i));
        }
    }
    pick(affected_ops, chip, combined_source_boundaries(chip));
}

struct affected_ops *affected_ops_new(const struct session *session)
{
    struct affected_ops *affected_ops = memory_new(1, sizeof *affected_ops);
    affected_ops->impact = impact_new(&session->changes);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (chip_in(chip, session_chips(&session->options))) {
            pick_for_chip(affected_ops, &session->options, chip);
        }
    }
    return affected_ops;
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

bool affected_ops_have_step(const struct affected_ops *affected_ops, enum chip chip, const struct op *op)
{
    return affected_ops_have_driver(affected_ops, chip, combined_source_boundaries(chip), VIEW_ASSERTS_OFF) ||
           affected_ops_have_driver(affected_ops, chip, op->driver, VIEW_ASSERTS_OFF);
}
