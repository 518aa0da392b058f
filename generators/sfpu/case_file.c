#include "generators/sfpu/case_file.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "generators/llk_case.h"

/* NULL if the entry has none. */
static const char *name_of(const struct node *entry)
{
    const struct node *named = entry->kind == NODE_MAP ? node_get(entry, "op") : entry;
    return named ? named->scalar : NULL;
}

static bool is_function(const struct node *entry)
{
    return name_of(entry) && strncasecmp(name_of(entry), SFPU_PREFIX, strlen(SFPU_PREFIX)) == 0;
}

bool sfpu_case_file_is(const struct node *root)
{
    const struct node *ops = node_get(root, "ops");
    bool found = false;
    for (size_t i = 0; !found && i < node_length(ops); i++) {
        found = is_function(node_at(ops, i));
    }
    return found;
}

static bool find_function(const struct node *entry, const struct sfpu_function **function, struct error *error)
{
    if (!is_function(entry)) {
        return node_fail(entry, error, "put it in a file of its own", "SFPU functions share no case with other ops");
    }
    *function = sfpu_function_find(name_of(entry));
    if (*function) {
        return true;
    }
    const char **names = NULL, *name;
    unsigned chips;
    for (size_t i = 0; (name = sfpu_function_name_at(i, &chips)); i++) {
        arrput(names, name);
    }
    char remedy[160];
    snprintf(remedy, sizeof remedy, "did you mean '%s'? `llkfuzz list ops` shows them all",
             text_nearest(name_of(entry), names, arrlenu(names)));
    arrfree(names);
    return node_fail(entry, error, remedy, "there is no SFPU function '%s'", name_of(entry));
}

bool sfpu_case_file_chips(const struct node *root, unsigned *chips, struct error *error)
{
    struct llk_case read;
    if (!llk_case_read(root, &read, error)) {
        return false;
    }
    *chips = read.chips ? read.chips : ON_TT1XX;
    for (size_t i = 0; i < node_length(read.ops); i++) {
        const struct sfpu_function *function;
        if (!find_function(node_at(read.ops, i), &function, error)) {
            return false;
        }
        *chips &= read.chips ? ON_ALL : function->op.chips;
    }
    return true;
}

/* The set of ranges in which some configuration agrees with the case on the given axes. */
static unsigned ranges_asked(const struct sfpu_case *sfpu_case, const struct config *configs, axis_set given)
{
    unsigned ranges = 0;
    for (enum sfpu_range range = 0; range < SFPU_RANGE_COUNT; range++) {
        const struct config own = sfpu_case_config(sfpu_case, range);
        for (size_t i = 0; i < arrlenu(configs); i++) {
            ranges |= config_hash(&own, given) == config_hash(&configs[i], given) ? 1U << range : 0;
        }
    }
    return ranges;
}

static bool read_entry(const struct node *entry, enum chip chip, struct sfpu_request **requests, struct error *error)
{
    const struct sfpu_function *function;
    if (!find_function(entry, &function, error)) {
        return false;
    }
    if (!chip_in(chip, function->op.chips)) {
        return node_fail(entry, error, "choose another architecture; `llkfuzz list ops` shows which have it",
                         "%s has no op '%s'", chip_name(chip), function->op.name);
    }
    struct space *space = memory_new(1, sizeof *space);
    struct config *configs = NULL;
    struct sfpu_case *cases = NULL;
    axis_set given;
    space_init(space, &function->op, &(struct chip_facts){chip});
    sfpu_cases_add(function, &cases);
    const size_t before = arrlenu(*requests);
    const bool ok = llk_case_expand(space, entry, &given, &configs, error);
    for (size_t i = 0; ok && i < arrlenu(cases); i++) {
        const struct sfpu_request request = {cases[i], ranges_asked(&cases[i], configs, given)};
        if (request.ranges) {
            arrput(*requests, request);
        }
    }
    arrfree(cases);
    arrfree(configs);
    free(space);
    return ok && (arrlenu(*requests) > before ||
                  node_fail(entry, error, "leave some values out; `llkfuzz list ops --verbose` shows its cases",
                            "%s has no case with these values", function->op.name));
}

bool sfpu_case_file_read(const struct node *root, enum chip chip, struct sfpu_request **requests, struct error *error)
{
    const struct node *ops = node_get(root, "ops");
    bool ok = true;
    for (size_t i = 0; ok && i < node_length(ops); i++) {
        ok = read_entry(node_at(ops, i), chip, requests, error);
    }
    return ok;
}
