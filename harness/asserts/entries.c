#include "harness/asserts/entries.h"

#include "generators/llk_case.h"

enum { CONFIGS_MAX = 2000000 }; /* for all the cases of one command */

/* Keeps as many rules as the given values allow. Those that leave a case unspecified come first, so that an invalid
 * case is not turned into one on which no verdict is due. */
static void complete(const struct validity *validity, axis_set given, struct constraints *kept, struct config *config)
{
    const struct constraints *all = &validity->constraints;
    if (solver_repair(all, given, NO_CONSTRAINT, config)) {
        return;
    }
    struct config plainest = *config;
    kept->space = all->space;
    kept->count = 0;
    for (int unspecified = 1; unspecified >= 0; unspecified--) {
        for (unsigned use = 0; use < all->count; use++) {
            if (validity->uses[use]->rule->unspecified == unspecified) {
                struct config tried = plainest;
                kept->items[kept->count++] = all->items[use];
                if (solver_repair(kept, given, NO_CONSTRAINT, &tried)) {
                    *config = tried;
                } else {
                    kept->count--;
                }
            }
        }
    }
}

static bool expand(const struct session *session, struct entry *entry, struct error *error)
{
    struct rig *rig = rig_new(session, entry->op, &entry->ground->facts, ASSERTS_OFF);
    struct constraints *kept = memory_new(1, sizeof *kept);
    bool ok = llk_case_expand(&rig->space, entry->node, &entry->given, &entry->configs, error);
    for (size_t i = 0; entry->given != space_axes(&rig->space) && i < arrlenu(entry->configs); i++) {
        complete(&rig->validity, entry->given, kept, &entry->configs[i]);
    }
    free(kept);
    rig_free(rig);
    return ok;
}

static unsigned chips_with_ops(const struct node *ops)
{
    unsigned chips = ON_ALL;
    struct error ignored;
    const struct op *op;
    for (size_t i = 0; i < node_length(ops); i++) {
        for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
            chips &= llk_case_op(node_at(ops, i), chip, &op, &ignored) ? ON_ALL : ~(1u << chip);
        }
    }
    return chips;
}

static bool add_for_chip(struct entries *entries, struct session *session, const struct node *root,
                         const struct node *ops, enum chip chip, struct error *error)
{
    struct ground *ground = &entries->grounds[chip];
    if (!(entries->opened >> chip & 1) && !ground_open(ground, session, chip, error)) {
        return false;
    }
    entries->opened |= 1u << chip;
    size_t total = 0;
    for (size_t i = 0; i < arrlenu(entries->items); i++) {
        total += arrlenu(entries->items[i].configs);
    }
    for (size_t i = 0; ground->usable && i < node_length(ops); i++) {
        arrput(entries->items, ((struct entry){root, node_at(ops, i), ground}));
        struct entry *entry = &arrlast(entries->items);
        if (!llk_case_op(entry->node, chip, &entry->op, error) || !expand(session, entry, error)) {
            return false;
        }
        total += arrlenu(entry->configs);
        if (total > CONFIGS_MAX) {
            return node_fail(entry->node, error, "list fewer values, or run the cases in several commands",
                             "more than the limit of %d configurations for one command", CONFIGS_MAX);
        }
    }
    return true;
}

bool entries_add(struct entries *entries, struct session *session, const struct node *root, struct error *error)
{
    struct llk_case read;
    if (!llk_case_read(root, &read, error)) {
        return false;
    }
    unsigned chips = session->options.chips ? session->options.chips
                     : read.chips           ? read.chips
                                            : chips_with_ops(read.ops);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (chip_in(chip, chips) && !add_for_chip(entries, session, root, read.ops, chip, error)) {
            return false;
        }
    }
    return true;
}

void entries_free(struct entries *entries)
{
    for (size_t i = 0; i < arrlenu(entries->items); i++) {
        arrfree(entries->items[i].configs);
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        ground_close(&entries->grounds[chip]);
    }
    arrfree(entries->items);
}
