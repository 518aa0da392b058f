#include "generators/program/program_case.h"

#include <inttypes.h>
#include <string.h>

#include "base/files.h"
#include "base/path.h"
#include "generators/program/expression.h"

static const char *const keys[] = {"llkfuzz", "arch",    "params",   "buffers",  "semaphores",
                                   "cbs",     "kernels", "launches", "l1_cache", "noc_mode",
                                   "folder",  "strict",  "schedule", "expect",   NULL};

static bool no_variable(void *context, const char *name, int64_t *value, struct error *error)
{
    (void)context, (void)value;
    return error_fail(error, NULL, "give a range such as 1..4, or a list of numbers", "a param cannot use '%s'", name);
}

static bool takes_no_name(const char *function)
{
    (void)function;
    return false;
}

static bool no_call(void *context, const char *function, const char *name, int64_t number, int64_t *value,
                    struct error *error)
{
    (void)name, (void)number;
    return no_variable(context, function, value, error);
}

static int compare_values(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static bool too_many(const struct node *node, struct error *error)
{
    return node_fail(node, error, "narrow the params, or split the case", "the params have more than %d combinations",
                     CASE_COMBINATIONS_MAX);
}

static bool read_param(struct case_param *param, const struct node *node, struct arena *arena, struct error *error)
{
    static const struct scope constants = {NULL, no_variable, takes_no_name, no_call};
    if (!expression_is_name(node->key) || strcmp(node->key, "x") == 0 || strcmp(node->key, "y") == 0) {
        return node_fail(node, error, "use letters, digits and _; x and y are a core's own coordinates",
                         "'%.80s' cannot be the name of a param", node->key);
    }
    *param = (struct case_param){node->key, arena_new(arena, CASE_COMBINATIONS_MAX, sizeof *param->values)};
    size_t count = 0;
    for (size_t i = 0; i < node_length(node); i++) {
        int64_t first, last;
        if (!expression_range(node_at(node, i), &constants, &first, &last, error)) {
            return false;
        }
        if (last - first >= (int64_t)(CASE_COMBINATIONS_MAX - count)) {
            return too_many(node, error);
        }
        if (last < first) {
            return node_fail(node, error, "put the smaller end first", "the range of '%s' is empty", node->key);
        }
        while (first <= last) {
            param->values[count++] = first++;
        }
    }
    qsort(param->values, count, sizeof *param->values, compare_values);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || param->values[i] != param->values[i - 1]) {
            param->values[param->count++] = param->values[i];
        }
    }
    return count > 0 || node_fail(node, error, "give a range or a list", "the param '%s' has no values", node->key);
}

/* Adds the combinations whose places in their params' lists add up to `sum`. */
static void add_combinations(struct program_case *source, size_t sum, size_t total)
{
    for (size_t number = 0; number < total; number++) {
        int64_t values[CASE_PARAMS_MAX] = {0};
        size_t rest = number, places = 0;
        for (size_t i = source->param_count; i-- > 0; rest /= source->params[i].count) {
            places += rest % source->params[i].count;
            values[i] = source->params[i].values[rest % source->params[i].count];
        }
        if (places == sum) {
            memcpy(source->combinations[source->combination_count++], values, sizeof values);
        }
    }
}

static bool read_params(struct program_case *source, struct arena *arena, struct error *error)
{
    const struct node *params = node_get(source->root, "params");
    size_t total = 1;
    if (node_length(params) > 0 && (params->kind != NODE_MAP || params->count > CASE_PARAMS_MAX)) {
        return node_fail(params, error, "write, for instance, params: {rounds: 1..3}",
                         "params must be a map of at most %d names", CASE_PARAMS_MAX);
    }
    for (; params != NULL && source->param_count < params->count; source->param_count++) {
        struct case_param *param = &source->params[source->param_count];
        if (!read_param(param, &params->items[source->param_count], arena, error)) {
            return false;
        }
        total *= param->count;
        if (total > CASE_COMBINATIONS_MAX) {
            return too_many(params, error);
        }
    }
    source->combinations = arena_new(arena, total, sizeof *source->combinations);
    for (size_t sum = 0; source->combination_count < total; sum++) {
        add_combinations(source, sum, total);
    }
    return true;
}

/* Whether any of the case's sources is in the folder. */
static bool holds_a_source(const struct node *root, const char *folder, struct arena *arena)
{
    const struct node *kernels = node_get(root, "kernels");
    for (size_t i = 0; i < node_length(kernels); i++) {
        const struct node *path = node_get(node_at(kernels, i), "source");
        if (path != NULL && path->scalar != NULL && file_exists(arena_format(arena, "%s/%s", folder, path->scalar))) {
            return true;
        }
    }
    return false;
}

static bool read_folder(struct program_case *source, struct arena *arena, struct error *error)
{
    const struct node *given = node_get(source->root, "folder");
    const char *file = source->root->file, *slash = strrchr(file, '/'), *folder = ".";
    if (given != NULL && !node_string(given, &folder, error)) {
        return false;
    }
    if (*folder != '/' && slash != NULL) {
        folder = arena_format(arena, "%.*s/%s", (int)(slash - file), file, folder);
    }
    /* A reproducer may have come from another machine. */
    const char *others[] = {slash != NULL ? arena_format(arena, "%.*s/.", (int)(slash - file), file) : ".", "."};
    for (size_t i = 0; i < COUNT_OF(others) && !folder_exists(folder); i++) {
        folder = holds_a_source(source->root, others[i], arena) ? others[i] : folder;
    }
    source->folder = path_real(arena, folder);
    return source->folder != NULL ||
           node_fail(given ? given : source->root, error, "set `folder` to where the kernels are",
                     "there is no folder %s, and the kernels are neither beside the case nor in the current folder",
                     folder);
}

bool program_case_read(struct program_case *source, const struct node *root, struct arena *arena, struct error *error)
{
    const struct node *strict = node_get(root, "strict");
    *source = (struct program_case){.root = root, .schedule = node_get(root, "schedule")};
    return node_check_version(root, 1, error) && node_check_keys(root, keys, error) &&
           node_chips(node_get(root, "arch"), &source->chips, error) &&
           (strict == NULL || node_flag(strict, &source->strict, error)) && read_params(source, arena, error) &&
           read_folder(source, arena, error);
}

static void write_inline(const struct node *node, struct text *text)
{
    if (node->kind == NODE_SCALAR) {
        yaml_add_scalar(text, node->scalar);
        return;
    }
    text_add(text, "%s", node->kind == NODE_MAP ? "{" : "[");
    for (size_t i = 0; i < node->count; i++) {
        text_add(text, "%s", i > 0 ? ", " : "");
        if (node->kind == NODE_MAP) {
            yaml_add_scalar(text, node->items[i].key);
            text_add(text, ": ");
        }
        write_inline(&node->items[i], text);
    }
    text_add(text, "%s", node->kind == NODE_MAP ? "}" : "]");
}

/* A kernel gets a line for each key, and anything else in a list one line. */
static void write_section(const struct node *section, struct text *text)
{
    text_add(text, "%s:", section->key);
    if (section->kind != NODE_LIST || section->count == 0) {
        text_add(text, " ");
        write_inline(section, text);
    }
    for (size_t i = 0; section->kind == NODE_LIST && i < section->count; i++) {
        const struct node *item = &section->items[i];
        text_add(text, "\n  - ");
        if (strcmp(section->key, "kernels") != 0) {
            write_inline(item, text);
            continue;
        }
        for (size_t key = 0; key < item->count; key++) {
            text_add(text, "%s%s: ", key > 0 ? "\n    " : "", item->items[key].key);
            write_inline(&item->items[key], text);
        }
    }
    text_add(text, "\n");
}

static bool has_own_sources(const struct program_case *source)
{
    const struct node *kernels = node_get(source->root, "kernels");
    for (size_t i = 0; i < node_length(kernels); i++) {
        const char *path = node_get(node_at(kernels, i), "source")->scalar;
        if (!text_starts_with(path, "tree:") && !text_starts_with(path, "llkfuzz:")) {
            return true;
        }
    }
    return false;
}

void program_case_write(const struct program_case *source, size_t combination, enum chip chip, uint32_t launches,
                        struct text *text)
{
    static const char *const copied[] = {"l1_cache", "noc_mode", "buffers", "semaphores", "cbs", "kernels", "expect"};
    text_add(text, "llkfuzz: 1\narch: %s\n", chip_name(chip));
    if (has_own_sources(source)) {
        text_add(text, "folder: ");
        yaml_add_scalar(text, source->folder);
        text_add(text, "\n");
    }
    for (size_t i = 0; i < source->param_count; i++) {
        text_add(text, "%s%s: %" PRId64 "%s", i == 0 ? "params: {" : ", ", source->params[i].name,
                 source->combinations[combination][i], i + 1 == source->param_count ? "}\n" : "");
    }
    if (launches > 1) {
        text_add(text, "launches: %" PRIu32 "\n", launches);
    }
    for (size_t i = 0; i < COUNT_OF(copied); i++) {
        if (node_get(source->root, copied[i]) != NULL) {
            write_section(node_get(source->root, copied[i]), text);
        }
    }
}
