#include "harness/ops/entries.h"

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
    struct op_runner *op_runner = op_runner_new(session, entry->op, &entry->chip_context->facts, ASSERTS_OFF);
    struct constraints *kept = memory_new(1, sizeof *kept);
    bool ok = llk_case_expand(&op_runner->space, entry->node, &entry->given, &entry->configs, error);
    for (size_t i = 0; entry->given != space_axes(&op_runner->space) && i < arrlenu(entry->configs); i++) {
        complete(&op_runner->validity, entry->given, kept, &entry->configs[i]);
    }
    free(kept);
    op_runner_free(op_runner);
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

static bool list_entries(struct entries *entries, const struct session_options *options, const struct node *root,
                         struct error *error)
{
    struct llk_case read;
    if (!llk_case_read(root, &read, error)) {
        return false;
    }
    const unsigned chips = options->chips ? options->chips : read.chips ? read.chips : chips_with_ops(read.ops);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        for (size_t i = 0; chip_in(chip, chips) && i < node_length(read.ops); i++) {
            struct entry entry = {root, node_at(read.ops, i), &entries->chip_contexts[chip]};
            if (!llk_case_op(entry.node, chip, &entry.op, error)) {
                return false;
            }
            arrput(entries->items, entry);
        }
    }
    return true;
}

static enum chip chip_of(const struct entries *entries, const struct entry *entry)
{
    return (enum chip)(entry->chip_context - entries->chip_contexts);
}

static bool check_size(const struct entries *entries, struct error *error)
{
    struct space *space = memory_new(1, sizeof *space);
    size_t total = 0, count;
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(entries->items); i++) {
        const struct entry *entry = &entries->items[i];
        space_init(space, entry->op, &(struct chip_facts){chip_of(entries, entry)});
        ok = llk_case_count(space, entry->node, &count, error) &&
             ((total += count) <= CONFIGS_MAX ||
              node_fail(entry->node, error, "list fewer values, or run the cases in several commands",
                        "more than the limit of %d configurations for one command", CONFIGS_MAX));
    }
    free(space);
    return ok;
}

bool entries_read(struct entries *entries, struct session *session, const struct node *const *roots, size_t count,
                  struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = list_entries(entries, &session->options, roots[i], error);
    }
    ok = ok && check_size(entries, error);
    unsigned opened = 0;
    for (size_t i = 0; ok && i < arrlenu(entries->items);) {
        const enum chip chip = chip_of(entries, &entries->items[i]);
        ok = (opened >> chip & 1) || chip_context_open(&entries->chip_contexts[chip], session, chip, error);
        opened |= 1u << chip;
        if (ok && entries->chip_contexts[chip].usable) {
            ok = expand(session, &entries->items[i++], error);
        } else {
            arrdel(entries->items, i);
        }
    }
    return ok;
}

void entries_free(struct entries *entries)
{
    for (size_t i = 0; i < arrlenu(entries->items); i++) {
        arrfree(entries->items[i].configs);
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        chip_context_close(&entries->chip_contexts[chip]);
    }
    arrfree(entries->items);
}

size_t entries_end_of_case(const struct entries *entries, size_t first)
{
    const struct entry *items = entries->items;
    size_t end = first;
    while (end < arrlenu(items) && items[end].root == items[first].root &&
           items[end].chip_context == items[first].chip_context) {
        end++;
    }
    return end;
}
