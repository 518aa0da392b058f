#include "harness/sequences/cast.h"

#include <string.h>

#include "generators/catalog.h"
#include "harness/sequences/sequence_checks.h"

/* Other ops have images of their own, and mostly pass their arguments on to the woven ones. These write config that no
 * woven op does. */
static const struct {
    unsigned chips;
    const char *name;
} guests[] = {{ON_BLACKHOLE, "dest_copy"}, {ON_QUASAR, "api.datacopy"}};

static bool is_cast(const struct session_options *options, const struct op *op, enum chip chip)
{
    bool is_guest = false;
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        is_guest |= chip_in(chip, guests[i].chips) && strcmp(op->name, guests[i].name) == 0;
    }
    return chip_in(chip, op->chips) && session_selects(options, op->name) &&
           (op_is_woven(op) || is_guest || options->only);
}

bool cast_is_picked(const struct session *session, enum chip chip)
{
    const struct op *op;
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        if (is_cast(&session->options, op, chip) && picks_have_step(session->picks, chip, op)) {
            return true;
        }
    }
    return false;
}

bool cast_open(struct cast *cast, struct session *session, enum chip chip, struct error *error)
{
    struct chip_facts facts = {0};
    const struct op *op;
    *cast = (struct cast){0};
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        if (!is_cast(&session->options, op, chip)) {
            continue;
        }
        const bool ok = cast->stage || session_facts(session, chip, session_checks(&session->options) & SEQUENCE_CHECKS,
                                                     &facts, error);
        if (!ok || !facts.l1_end) {
            return ok;
        }
        cast->stage = cast->stage ? cast->stage : stage_new(session, &facts);
        const struct constraints *rules = &stage_rig(cast->stage, op)->validity.constraints;
        const struct stock stock = {rules, sequence_candidates(rules)};
        for (size_t config = 0; config < arrlenu(stock.configs); config++) {
            stage_want(cast->stage, &(struct op_step){rules, stock.configs[config]});
        }
        if (stock.configs) {
            arrput(cast->stocks, stock);
        }
    }
    return true;
}

void cast_close(struct cast *cast)
{
    for (size_t i = 0; i < arrlenu(cast->stocks); i++) {
        arrfree(cast->stocks[i].configs);
    }
    arrfree(cast->stocks);
    stage_free(cast->stage);
}
