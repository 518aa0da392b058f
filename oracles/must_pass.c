#include "oracles/must_pass.h"

#include <string.h>

#include "base/files.h"
#include "oracles/rule_index.h"

/* "V-TILE-3(face_r_dim)": an op may use a rule more than once. */
static void add_use_name(const struct rule_use *use, struct text *text)
{
    text_add(text, "%s", use->rule->id);
    for (size_t i = 0; i < RULE_INPUTS_MAX && use->inputs[i]; i++) {
        text_add(text, "%s%s", i ? " " : "(", use->inputs[i]);
    }
    text_add(text, ")");
}

static bool is_named(const struct rule_use *use, const char *name)
{
    struct text own = {0};
    add_use_name(use, &own);
    bool same = strcmp(text_string(&own), name) == 0;
    text_free(&own);
    return same;
}

/* On any release: an older one may lack what a rule describes. */
static bool is_tried_as_invalid(const struct space *space, const char *name)
{
    for (const struct rule_use *use = rule_set_find(space->op->name, space->chip.chip)->uses; use->rule; use++) {
        if (chip_in(space->chip.chip, use->chips) && !use->rule->unspecified && !use->swept_by && !use->unseen &&
            is_named(use, name)) {
            return true;
        }
    }
    return false;
}

static bool read_entry(const struct node *map, const struct validity *validity, struct arena *arena,
                       struct must_pass *list, struct error *error)
{
    const char *keys[THREAD_COUNT + 2] = {"breaks"}, *name;
    const struct node *named;
    struct must_pass_entry entry = {true};
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        keys[thread + 1] = thread_name(thread);
    }
    bool ok = node_check_keys(map, keys, error) && node_require(map, "breaks", &named, error) &&
              node_string(named, &name, error);
    for (enum thread thread = 0; ok && thread < THREAD_COUNT; thread++) {
        ok = region_parse(validity->constraints.space, node_get(map, thread_name(thread)), arena, &entry.fires[thread],
                          error);
    }
    for (unsigned use = 0; ok && use < validity->constraints.count; use++) {
        if (is_named(validity->uses[use], name)) {
            list->entries[use] = entry;
        }
    }
    return ok;
}

bool must_pass_read(const char *path, const struct validity *validity, struct arena *arena, struct must_pass *list,
                    struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "recorded_on", "invalid", "unspecified", NULL};
    const struct node *root;
    memset(list, 0, sizeof *list);
    if (!file_exists(path)) {
        return true;
    }
    if (!yaml_read(path, arena, &root, error) || !node_check_version(root, 1, error) ||
        !node_check_keys(root, keys, error)) {
        return false;
    }
    const struct node *invalid = node_get(root, "invalid"), *unspecified = node_get(root, "unspecified");
    for (size_t i = 0; i < node_length(invalid); i++) {
        const char *name;
        if (!node_string(node_at(invalid, i), &name, error)) {
            return false;
        }
        list->dropped = is_tried_as_invalid(validity->constraints.space, name) ? list->dropped : name;
    }
    for (size_t i = 0; i < node_length(unspecified); i++) {
        if (!read_entry(node_at(unspecified, i), validity, arena, list, error)) {
            return false;
        }
    }
    return true;
}

void must_pass_format(const struct must_pass *list, const struct validity *validity, const char *release,
                      struct text *text)
{
    const struct constraints *all = &validity->constraints;
    text_add(text, "llkfuzz: 1\n# %s on %s, as written by `llkfuzz conform --record-must-pass`.\nrecorded_on: ",
             all->space->op->name, chip_name(all->space->chip.chip));
    yaml_add_scalar(text, release);
    text_add(text, "\ninvalid:\n");
    for (unsigned use = 0; use < all->count; use++) {
        if (all->items[use].swept && !validity->uses[use]->rule->unspecified) {
            text_add(text, "  - ");
            add_use_name(validity->uses[use], text);
            text_add(text, "\n");
        }
    }
    text_add(text, "unspecified: # silent, but for the threads and values that are given\n");
    for (unsigned use = 0; use < all->count; use++) {
        if (!list->entries[use].recorded) {
            continue;
        }
        text_add(text, "  - breaks: ");
        add_use_name(validity->uses[use], text);
        text_add(text, "\n");
        for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
            if (list->entries[use].fires[thread].count) {
                text_add(text, "    %s:\n", thread_name(thread));
                region_format(all->space, &list->entries[use].fires[thread], "      ", text);
            }
        }
    }
}

unsigned must_pass_fired(const struct must_pass_entry *entry, const struct config *config)
{
    unsigned threads = 0;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        threads |= region_contains(&entry->fires[thread], config) ? 1u << thread : 0;
    }
    return threads;
}
