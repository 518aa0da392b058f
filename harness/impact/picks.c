#include "harness/impact/picks.h"

#include "generators/catalog.h"
#include "harness/sequences/weave.h"
#include "harness/session.h"

static void pick(struct picks *picks, const struct session *session, enum chip chip, struct impact_question question)
{
    const struct op *op;
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        question.driver = op->driver;
        if (chip_in(chip, op->chips) && session_selects(&session->options, op->name) &&
            impact_affects(picks->impact, chip, question)) {
            arrput(picks->ops[chip][question.view], op);
        }
    }
}

struct picks *picks_new(const struct session *session)
{
    struct picks *picks = memory_new(1, sizeof *picks);
    picks->impact = impact_new(session->tree, session->options.changed, session->changes);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (chip_in(chip, session_chips(&session->options))) {
            pick(picks, session, chip, (struct impact_question){.view = VIEW_ASSERTS_OFF});
            pick(picks, session, chip, (struct impact_question){.view = VIEW_ASSERTS_ON});
            picks->joints[chip] = impact_affects(picks->impact, chip, (struct impact_question){weave_joints(chip)});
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
            arrfree(picks->ops[chip][view]);
        }
    }
    impact_free(picks->impact);
    free(picks);
}

bool picks_have_op(const struct picks *picks, enum chip chip, const struct op *op, enum view view)
{
    for (size_t i = 0; picks && i < arrlenu(picks->ops[chip][view]); i++) {
        if (picks->ops[chip][view][i] == op) {
            return true;
        }
    }
    return !picks;
}

bool picks_have_step(const struct picks *picks, enum chip chip, const struct op *op)
{
    return !picks || picks->joints[chip] || picks_have_op(picks, chip, op, VIEW_ASSERTS_OFF);
}
