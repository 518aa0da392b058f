#include "oracles/must_pass.h"

#include <string.h>

#include "base/files.h"
#include "generators/shrink.h"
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

/* An axis that is left out has its first value. */
static bool read_refusal(const struct node *map, const struct space *space, struct arena *arena,
                         struct refusal_case *kept, struct error *error)
{
    const char *keys[THREAD_COUNT + 2] = {"with"};
    const struct node *with;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        keys[thread + 1] = thread_name(thread);
    }
    bool ok = node_check_keys(map, keys, error) && node_require(map, "with", &with, error) &&
              space_check_keys(space, with, NULL, error);
    config_plainest(space, &kept->config);
    for (unsigned axis = 0; ok && axis < space->axis_count; axis++) {
        const struct node *value = node_get(with, space->axes[axis].axis->name);
        ok = !value || value_parse(space->axes[axis].axis, value, &kept->config.values[axis], error);
    }
    for (enum thread thread = 0; ok && thread < THREAD_COUNT; thread++) {
        const struct node *names = node_get(map, thread_name(thread));
        const char **functions = arena_new(arena, node_length(names) + 1, sizeof *functions);
        for (size_t i = 0; ok && i < node_length(names); i++) {
            ok = node_string(node_at(names, i), &functions[i], error);
        }
        kept->functions[thread] = functions;
    }
    return ok;
}

bool must_pass_is_of_later_release(const struct node *root, const char *release)
{
    const struct node *recorded_on = node_get(root, "recorded_on");
    return recorded_on && recorded_on->scalar && release_is_before(release, recorded_on->scalar);
}

static bool read_refusals(const struct node *root, const struct space *space, const char *release, struct arena *arena,
                          struct must_pass *list, struct error *error)
{
    const struct node *cases = node_get(root, "refusals");
    struct refusal_case *refusals = arena_new(arena, node_length(cases), sizeof *refusals);
    for (size_t i = 0; i < node_length(cases); i++) {
        if (!read_refusal(node_at(cases, i), space, arena, &refusals[i], error)) {
            return false;
        }
    }
    list->refusals = refusals;
    list->refusal_count = must_pass_is_of_later_release(root, release) ? 0 : node_length(cases);
    return true;
}

bool must_pass_read(const char *path, const struct validity *validity, const char *release, struct arena *arena,
                    struct must_pass *list, struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "recorded_on", "invalid", "unspecified", "refusals", NULL};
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
    return read_refusals(root, validity->constraints.space, release, arena, list, error);
}

static void format_refusal(const struct refusal_case *kept, const struct space *space, struct text *text)
{
    const char *separator = "";
    text_add(text, "  - {with: {");
    for (axis_set rest = config_unplain(space, &kept->config); rest; separator = ", ") {
        const unsigned axis = axis_take(&rest);
        text_add(text, "%s%s: ", separator, space->axes[axis].axis->name);
        value_format(space->axes[axis].axis, kept->config.values[axis], text);
    }
    text_add(text, "}");
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const char *const *functions = kept->functions[thread];
        for (size_t i = 0; functions && functions[i]; i++) {
            text_add(text, ", %s%s", i ? "" : thread_name(thread), i ? "" : ": [");
            yaml_add_scalar(text, functions[i]);
            text_add(text, "%s", functions[i + 1] ? "" : "]");
        }
    }
    text_add(text, "}\n");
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
    text_add(text, "%s", list->refusal_count ? "refusals: # each of these functions refuses the case\n" : "");
    for (size_t i = 0; i < list->refusal_count; i++) {
        format_refusal(&list->refusals[i], all->space, text);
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
