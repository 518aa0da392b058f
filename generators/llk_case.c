#include "generators/llk_case.h"

#include <stdio.h>
#include <string.h>

#include "generators/catalog.h"

bool node_chips(const struct node *node, unsigned *chips, struct error *error)
{
    *chips = 0;
    for (size_t i = 0; i < node_length(node); i++) {
        const char *name;
        enum chip chip;
        if (!node_string(node_at(node, i), &name, error)) {
            return false;
        }
        if (!chip_parse(name, &chip)) {
            return node_fail(node_at(node, i), error, "write wormhole, blackhole or quasar",
                             "'%s' is not an architecture", name);
        }
        *chips |= 1u << chip;
    }
    return true;
}

bool llk_case_read(const struct node *root, struct llk_case *read, struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "arch", "ops", NULL};
    if (!node_check_version(root, 1, error) || !node_check_keys(root, keys, error) ||
        !node_chips(node_get(root, "arch"), &read->chips, error) || !node_require(root, "ops", &read->ops, error)) {
        return false;
    }
    return node_length(read->ops) > 0 ||
           node_fail(read->ops, error, "add one, such as `- op: datacopy`", "the case has no ops");
}

bool llk_case_op(const struct node *entry, enum chip chip, const struct op **op, struct error *error)
{
    const struct node *named = entry;
    const char *name;
    if ((entry->kind == NODE_MAP && !node_require(entry, "op", &named, error)) || !node_string(named, &name, error)) {
        return false;
    }
    *op = catalog_find(name, chip);
    if (!*op) {
        char remedy[160];
        snprintf(remedy, sizeof remedy, "did you mean '%s'? `llkfuzz list ops` shows them all",
                 catalog_nearest(name, chip));
        return node_fail(named, error, remedy, "%s has no op '%s'", chip_name(chip), name);
    }
    return true;
}

static bool too_many(const struct node *node, struct error *error)
{
    return node_fail(node, error, "list fewer values, or split the op in two",
                     "more than the limit of %d combinations for one op", LLK_CASE_COMBINATIONS_MAX);
}

/* "1..4", both ends included. */
static bool read_range(const struct node *node, const char *dots, uint32_t **values, struct error *error)
{
    char first[32];
    uint32_t from, to;
    snprintf(first, sizeof first, "%.*s", (int)(dots - node->scalar), node->scalar);
    if (!yaml_parse_number(first, &from) || !yaml_parse_number(dots + 2, &to) || from > to) {
        return node_fail(node, error, "write it as 1..4, the smaller first", "'%s' is not a range", node->scalar);
    }
    if (arrlenu(*values) + (to - from) >= LLK_CASE_COMBINATIONS_MAX) {
        return too_many(node, error);
    }
    for (uint64_t value = from; value <= to; value++) {
        arrput(*values, (uint32_t)value);
    }
    return true;
}

static bool read_item(const struct space *space, const struct axis *axis, const struct node *item, uint32_t **values,
                      struct error *error)
{
    const char *dots = item->scalar && axis->type == AXIS_NUMBER ? strstr(item->scalar, "..") : NULL;
    uint32_t value;
    if (dots) {
        return read_range(item, dots, values, error);
    }
    if (!value_parse(axis, item, &value, error)) {
        return false;
    }
    if (axis->type == AXIS_FORMAT && formats[value].codes[space->chip.chip] == FORMAT_ABSENT) {
        return node_fail(item, error, "choose another format, or another architecture", "%s has no format %s",
                         chip_name(space->chip.chip), formats[value].name);
    }
    arrput(*values, value);
    return true;
}

/* Replaces each of `*configs` by one for each value that `list` gives the axis. */
static bool multiply(const struct space *space, unsigned axis, const struct node *list, struct config **configs,
                     struct error *error)
{
    uint32_t *values = NULL;
    bool ok = node_length(list) > 0 || node_fail(list, error, "give it a value", "%s is empty", list->key);
    for (size_t i = 0; ok && i < node_length(list); i++) {
        ok = read_item(space, space->axes[axis].axis, node_at(list, i), &values, error);
    }
    ok = ok && (arrlenu(*configs) * arrlenu(values) <= LLK_CASE_COMBINATIONS_MAX || too_many(list, error));
    struct config *product = NULL;
    for (size_t i = 0; ok && i < arrlenu(*configs); i++) {
        for (size_t j = 0; j < arrlenu(values); j++) {
            (*configs)[i].values[axis] = values[j];
            arrput(product, (*configs)[i]);
        }
    }
    arrfree(*configs);
    arrfree(values);
    *configs = product;
    return ok;
}

bool llk_case_expand(const struct space *space, const struct node *entry, axis_set *given, struct config **configs,
                     struct error *error)
{
    static const char *const other_keys[] = {"op", LLK_CASE_FOLLOWS, LLK_CASE_UNINIT, NULL};
    struct config *made = NULL;
    config_plainest(space, arraddnptr(made, 1));
    *given = 0;
    bool ok = entry->kind != NODE_MAP || space_check_keys(space, entry, other_keys, error);
    for (size_t i = 0; ok && i < entry->count; i++) {
        int axis = space_find_axis(space, entry->items[i].key);
        if (axis >= 0) {
            *given |= axis_bit((unsigned)axis);
            ok = multiply(space, (unsigned)axis, &entry->items[i], &made, error);
        }
    }
    for (size_t i = 0; ok && i < arrlenu(made); i++) {
        arrput(*configs, made[i]);
    }
    arrfree(made);
    return ok;
}

void llk_case_format_head(enum chip chip, const char *comment, struct text *text)
{
    text_add(text, "llkfuzz: 1\n");
    while (*comment) {
        size_t size = strcspn(comment, "\r\n");
        text_add(text, "# %.*s\n", (int)size, comment);
        comment += size + (comment[size] != '\0');
    }
    text_add(text, "arch: %s\nops:\n", chip_name(chip));
}

void llk_case_format_entry(const struct space *space, const struct config *config, struct text *text)
{
    text_add(text, "  - op: %s\n", space->op->name);
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        text_add(text, "    %s: ", space->axes[axis].axis->name);
        value_format(space->axes[axis].axis, config->values[axis], text);
        text_add(text, "\n");
    }
}

void llk_case_format(const struct space *space, const struct config *config, const char *comment, struct text *text)
{
    llk_case_format_head(space->chip.chip, comment, text);
    llk_case_format_entry(space, config, text);
}
