#include "harness/impact/picks.h"

#include <string.h>

#include "generators/catalog.h"
#include "harness/asserts/tours.h"
#include "harness/sequences/weave.h"
#include "harness/session.h"

static void pick(struct picks *picks, enum chip chip, const char *driver)
{
    for (enum view view = 0; view < VIEW_COUNT; view++) {
        if (impact_affects(picks->impact, chip, (struct impact_question){driver, view})) {
            arrput(picks->drivers[chip][view], driver);
        }
    }
}

static void pick_for_chip(struct picks *picks, const struct session_options *options, enum chip chip)
{
    const struct op *op;
    const char *name;
    unsigned chips;
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        if (chip_in(chip, op->chips) && session_selects(options, op->name)) {
            pick(picks, chip, op->driver);
        }
    }
    for (size_t i = 0; (name = tour_name_at(i, &chips)); i++) {
        if (chip_in(chip, chips) && session_selects(options, name)) {
            pick(picks, chip, tour_driver(i));
        }
    }
    pick(picks, chip, weave_joints(chip));
}

struct picks *picks_new(const struct session *session)
{
    struct picks *picks = memory_new(1, sizeof *picks);
    picks->impact = impact_new(&session->changes);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (chip_in(chip, session_chips(&session->options))) {
            pick_for_chip(picks, &session->options, chip);
        }
    }
    return picks;
}

void picks_free(struct picks *picks)
{
    if (!picks) {
        return;
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        for (enum view view = 0; view < VIEW_COUNT; view++) {
            arrfree(picks->drivers[chip][view]);
        }
    }
    impact_free(picks->impact);
    free(picks);
}

bool picks_have_driver(const struct picks *picks, enum chip chip, const char *driver, enum view view)
{
    for (size_t i = 0; picks && i < arrlenu(picks->drivers[chip][view]); i++) {
        if (strcmp(picks->drivers[chip][view][i], driver) == 0) {
            return true;
        }
    }
    return !picks;
}

bool picks_have_step(const struct picks *picks, enum chip chip, const struct op *op)
{
    return picks_have_driver(picks, chip, weave_joints(chip), VIEW_ASSERTS_OFF) ||
           picks_have_driver(picks, chip, op->driver, VIEW_ASSERTS_OFF);
}
