#include "generators/llk_case.h"

#include <stdio.h>
#include <string.h>

#include "generators/catalog.h"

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
    if (entry->kind == NODE_MAP && !(named = node_get(entry, "op"))) {
        return node_fail(entry, error, "write it as `- op: datacopy`, with the values on the lines below",
                         "'op' is missing");
    }
    if (!node_string(named, &name, error)) {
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

/* The axes that one key of a case sets. */
struct target {
    axis_set axes;
    axis_set down, across; /* the sides of the grids that a count of faces stands for */
};

static axis_set axis_named(const struct space *space, const char *stem, const char *middle, const char *suffix)
{
    char name[128];
    snprintf(name, sizeof name, "%s%s%s", stem, middle, suffix);
    int axis = space_find_axis(space, name);
    return axis < 0 ? 0 : axis_bit((unsigned)axis);
}

static void add_to_target(const struct space *space, const char *key, const char *operand, struct target *target)
{
    axis_set axis = axis_named(space, key, "", operand);
    target->axes |= axis;
    if (!axis && text_starts_with(key, "num_faces")) {
        target->down |= axis_named(space, "num_faces_r_dim", key + strlen("num_faces"), operand);
        target->across |= axis_named(space, "num_faces_c_dim", key + strlen("num_faces"), operand);
    }
}

static axis_set target_axes(struct target target)
{
    return target.axes | target.down | target.across;
}

/* A name without an operand's suffix stands for both operands. */
static struct target target_of(const struct space *space, const char *key)
{
    struct target target = {0};
    add_to_target(space, key, "", &target);
    if (!target_axes(target)) {
        add_to_target(space, key, "_a", &target);
        add_to_target(space, key, "_b", &target);
    }
    return target;
}

/* Four faces make a square, and any other count lies side by side. */
static void target_set(struct target target, uint32_t value, struct config *config)
{
    uint32_t down = value == 4 ? 2 : 1;
    for (axis_set rest = target_axes(target); rest;) {
        unsigned axis = axis_take(&rest);
        config->values[axis] = target.down >> axis & 1 ? down : target.across >> axis & 1 ? value / down : value;
    }
}

/* The combinations of the keys so far. */
struct expansion {
    axis_set given;
    size_t count;
    struct config *configs; /* stb_ds array; NULL if they are only counted */
};

/* Replaces each configuration by one for each value that `list` gives the target. */
static bool multiply(const struct space *space, struct target target, const struct node *list,
                     struct expansion *expansion, struct error *error)
{
    const struct axis *axis = space->axes[__builtin_ctzll(target_axes(target))].axis;
    uint32_t *values = NULL;
    bool ok = node_length(list) > 0 || node_fail(list, error, "give it a value", "%s is empty", list->key);
    for (size_t i = 0; ok && i < node_length(list); i++) {
        ok = read_item(space, axis, node_at(list, i), &values, error);
    }
    expansion->count *= arrlenu(values);
    ok = ok && (expansion->count <= LLK_CASE_COMBINATIONS_MAX || too_many(list, error));
    struct config *product = NULL;
    for (size_t i = 0; ok && i < arrlenu(expansion->configs); i++) {
        for (size_t j = 0; j < arrlenu(values); j++) {
            target_set(target, values[j], &expansion->configs[i]);
            arrput(product, expansion->configs[i]);
        }
    }
    arrfree(expansion->configs);
    arrfree(values);
    expansion->configs = product;
    return ok;
}

static bool apply_key(const struct space *space, const struct node *entry, size_t index, struct expansion *expansion,
                      struct error *error)
{
    static const char *const other_keys[] = {"op", LLK_CASE_FOLLOWS, LLK_CASE_UNINIT, NULL};
    const struct node *item = &entry->items[index];
    struct target target = target_of(space, item->key);
    axis_set axes = target_axes(target);
    if (!axes) {
        struct node alone = *entry;
        alone.items += index;
        alone.count = 1;
        return space_check_keys(space, &alone, other_keys, error);
    }
    if (axes & expansion->given) {
        return node_fail(item, error, "keep one of them", "'%s' and an earlier key both set %s", item->key,
                         space->axes[__builtin_ctzll(axes & expansion->given)].axis->name);
    }
    expansion->given |= axes;
    return multiply(space, target, item, expansion, error);
}

static bool apply_keys(const struct space *space, const struct node *entry, struct expansion *expansion,
                       struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && entry->kind == NODE_MAP && i < entry->count; i++) {
        ok = apply_key(space, entry, i, expansion, error);
    }
    return ok;
}

bool llk_case_count(const struct space *space, const struct node *entry, size_t *count, struct error *error)
{
    struct expansion expansion = {.count = 1};
    const bool ok = apply_keys(space, entry, &expansion, error);
    *count = expansion.count;
    return ok;
}

bool llk_case_expand(const struct space *space, const struct node *entry, axis_set *given, struct config **configs,
                     struct error *error)
{
    struct expansion expansion = {.count = 1};
    config_plainest(space, arraddnptr(expansion.configs, 1));
    const bool ok = apply_keys(space, entry, &expansion, error);
    for (size_t i = 0; ok && i < arrlenu(expansion.configs); i++) {
        arrput(*configs, expansion.configs[i]);
    }
    *given = expansion.given;
    arrfree(expansion.configs);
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
