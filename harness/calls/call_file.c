#include "harness/calls/call_file.h"

#include <string.h>

#include "generators/calls/form.h"

enum { CALLS_OF_A_FILE = 2 };

bool listed_call_has_file(const struct listed_call *call, const char *file)
{
    bool has = false;
    for (size_t i = 0; !has && i < call->file_count; i++) {
        has = strcmp(call->files[i], file) == 0;
    }
    return has;
}

static bool read_files(const struct node *numbers, const struct node *index, struct arena *arena,
                       struct listed_call *call, struct error *error)
{
    const char **files = arena_new(arena, node_length(numbers), sizeof *files);
    for (call->files = files; call->file_count < node_length(numbers); call->file_count++) {
        const struct node *node = node_at(numbers, call->file_count);
        uint32_t number;
        if (!node_number(node, &number, error) ||
            (number >= node_length(index) &&
             !node_fail(node, error, "count from 0 in the list `files`", "there is no file %u", number)) ||
            !node_string(node_at(index, number), &files[call->file_count], error)) {
            return false;
        }
    }
    return true;
}

static bool read_call(const struct node *node, const struct node *index, struct arena *arena, struct listed_call *call,
                      struct error *error)
{
    static const char *const keys[] = {"call", "judged", "files", NULL};
    if (node->kind == NODE_MAP &&
        !(node_check_keys(node, keys, error) && read_files(node_get(node, "files"), index, arena, call, error) &&
          (!node_get(node, "judged") || node_flag(node_get(node, "judged"), &call->is_judged, error)) &&
          node_require(node, "call", &node, error))) {
        return false;
    }
    call->node = node;
    return call_parse(node, arena, &call->call, error);
}

bool call_file_read(const struct node *root, struct arena *arena, struct listed_call **calls, struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "arch", "files", "calls", NULL};
    const struct node *list;
    unsigned chips;
    if (!node_check_version(root, 1, error) || !node_check_keys(root, keys, error) ||
        !node_chips(node_get(root, "arch"), &chips, error) || !node_require(root, "calls", &list, error)) {
        return false;
    }
    if (chips & ON_QUASAR) {
        return node_fail(node_get(root, "arch"), error, "write wormhole or blackhole",
                         "ttnn's ops do not run on Quasar here");
    }
    for (size_t i = 0; i < node_length(list); i++) {
        struct listed_call call = {.chips = chips ? chips : ON_TT1XX, .is_judged = true};
        if (!read_call(node_at(list, i), node_get(root, "files"), arena, &call, error)) {
            return false;
        }
        arrput(*calls, call);
    }
    return node_length(list) > 0 || node_fail(list, error, "list some", "there are no calls");
}

bool call_file_read_folder(const char *folder, struct arena *arena, struct listed_call **calls, struct error *error)
{
    bool ok = true;
    for (const char **files = yaml_list_folder(folder, arena); ok && files && *files; files++) {
        const struct node *root;
        ok = yaml_read(*files, arena, &root, error) && call_file_read(root, arena, calls, error);
    }
    return ok;
}

struct counted {
    char *key;
    size_t value;
};

void call_file_format(const struct listed_call *calls, size_t count, enum chip chip, const char *comment,
                      struct text *text)
{
    struct counted *index = NULL;
    struct text body = {0};
    for (const struct listed_call *call = calls; call < calls + count; call++) {
        if (!chip_in(chip, call->chips)) {
            continue;
        }
        /* A call's text holds nothing that YAML would take for its own. */
        text_add(&body, call->file_count ? "  - call: " : "  - ");
        value_write(&call->call, &body);
        text_add(&body, call->file_count && !call->is_judged ? "\n    judged: false" : "");
        for (size_t i = 0; i < call->file_count; i++) {
            if (shgeti(index, call->files[i]) < 0) {
                const size_t number = shlenu(index);
                shput(index, call->files[i], number);
            }
            text_add(&body, "%s%zu", i == 0 ? "\n    files: [" : ", ", shget(index, call->files[i]));
        }
        text_add(&body, call->file_count ? "]\n" : "\n");
    }
    text_add(text, "llkfuzz: 1\n%s%s%sarch: %s\ncalls:\n%s%s", comment ? "# " : "", comment ? comment : "",
             comment ? "\n" : "", chip_name(chip), text_string(&body), index ? "files:\n" : "");
    for (size_t i = 0; i < shlenu(index); i++) {
        text_add(text, "  - ");
        yaml_add_scalar(text, index[i].key);
        text_add(text, "\n");
    }
    shfree(index);
    text_free(&body);
}

/* An op counts once if it is judged, and a file that no call has counts for more than one that has one. */
static size_t gain_of(const struct listed_call *call, struct counted **seen)
{
    size_t gain = call->is_judged && shget(*seen, call->call.text) == 0 ? CALLS_OF_A_FILE : 0;
    for (size_t i = 0; i < call->file_count; i++) {
        const size_t count = shget(*seen, call->files[i]);
        gain += count < CALLS_OF_A_FILE ? CALLS_OF_A_FILE - count : 0;
    }
    return gain;
}

static void count_once(struct counted **seen, const char *name)
{
    const size_t count = shget(*seen, name) + 1;
    shput(*seen, name, count);
}

static int by_op(const void *left, const void *right)
{
    const struct listed_call *a = left, *b = right;
    const int order = strcmp(a->call.text, b->call.text);
    return order ? order : strcmp(a->node->scalar, b->node->scalar);
}

void call_file_minimize(struct listed_call **calls)
{
    struct counted *seen = NULL;
    struct listed_call *kept = NULL;
    for (;;) {
        size_t best = 0, best_gain = 0;
        for (size_t i = 0; i < arrlenu(*calls); i++) {
            const size_t gain = gain_of(&(*calls)[i], &seen);
            if (gain > best_gain ||
                (gain == best_gain && strlen((*calls)[i].node->scalar) < strlen((*calls)[best].node->scalar))) {
                best = i;
                best_gain = gain;
            }
        }
        if (best_gain == 0) {
            break;
        }
        arrput(kept, (*calls)[best]);
        arrdelswap(*calls, best);
        for (size_t i = 0; i < arrlast(kept).file_count; i++) {
            count_once(&seen, arrlast(kept).files[i]);
        }
        if (arrlast(kept).is_judged) {
            count_once(&seen, arrlast(kept).call.text);
        }
    }
    if (kept) {
        qsort(kept, arrlenu(kept), sizeof *kept, by_op);
    }
    arrfree(*calls);
    *calls = kept;
    shfree(seen);
}
