#include "oracles/waivers.h"

#include <fnmatch.h>
#include <string.h>
#include <strings.h>

#include "base/files.h"
#include "generators/catalog.h"
#include "generators/llk_case.h"
#include "generators/region.h"
#include "generators/sfpu/function.h"

static bool read_optional(const struct node *map, const char *key, const char **value, struct error *error)
{
    const struct node *node = node_get(map, key);
    return !node || node_string(node, value, error);
}

static bool read_required(const struct node *map, const char *key, const char **value, struct error *error)
{
    const struct node *node;
    return node_require(map, key, &node, error) && node_string(node, value, error);
}

/* Each op must exist on some chip of the cover's, and `where` must make sense wherever it does. */
static bool check_op(const struct cover *cover, const struct node *name, struct error *error)
{
    const struct sfpu_function *function = sfpu_function_find(name->scalar);
    const struct op *op = function ? &function->op : NULL;
    bool known = false, ok = true;
    struct space *space = memory_new(1, sizeof *space);
    struct arena scratch = {0};
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        if (chip_in(chip, cover->chips) && (function || llk_case_op(name, chip, &op, error))) {
            struct region region;
            space_init(space, op, &(struct chip_facts){chip});
            known = true;
            ok = region_parse(space, cover->where, &scratch, &region, error);
        }
    }
    arena_free(&scratch);
    free(space);
    return ok && known;
}

static bool are_strings(const struct node *list, struct error *error)
{
    const char *string;
    bool ok = true;
    for (size_t i = 0; ok && i < node_length(list); i++) {
        ok = node_string(node_at(list, i), &string, error);
    }
    return ok;
}

static bool read_cover(const struct node *map, struct cover *cover, struct error *error)
{
    static const char *const keys[] = {"arch", "verdict", "rule",   "function",  "thread", "class",  "id",
                                       "ops",  "where",   "kernel", "fuzz_only", "calls",  "having", NULL};
    const char *verdict, *op;
    enum thread thread;
    cover->node = map;
    cover->ops = node_get(map, "ops");
    cover->where = node_get(map, "where");
    cover->calls = node_get(map, "calls");
    cover->having = node_get(map, "having");
    if (!node_check_keys(map, keys, error) || !node_chips(node_get(map, "arch"), &cover->chips, error) ||
        !read_required(map, "verdict", &verdict, error) || !read_optional(map, "rule", &cover->rule, error) ||
        !read_optional(map, "function", &cover->function, error) || !read_optional(map, "id", &cover->id, error) ||
        !read_optional(map, "kernel", &cover->kernel, error) || !read_optional(map, "thread", &cover->thread, error) ||
        !read_optional(map, "class", &cover->class, error) ||
        (node_get(map, "fuzz_only") && !node_flag(node_get(map, "fuzz_only"), &cover->fuzz_only, error))) {
        return false;
    }
    if (!verdict_parse(verdict, &cover->verdict)) {
        return node_fail(node_get(map, "verdict"), error, "copy it from the finding, such as MISSING-ASSERT",
                         "'%s' is not a verdict", verdict);
    }
    if (cover->thread && !thread_parse(cover->thread, &thread)) {
        return node_fail(node_get(map, "thread"), error, "write unpack, math, pack or sfpu", "'%s' is not a thread",
                         cover->thread);
    }
    if (!cover->rule && !cover->id) {
        return node_fail(map, error, "add the finding's `rule` or its `id`", "this cover would waive too much");
    }
    if (cover->where && !cover->ops) {
        return node_fail(map, error, "add `ops`", "`where` needs the ops whose axes it names");
    }
    for (size_t i = 0; i < node_length(cover->ops); i++) {
        if (!node_string(node_at(cover->ops, i), &op, error) || !check_op(cover, node_at(cover->ops, i), error)) {
            return false;
        }
    }
    return are_strings(cover->calls, error) && are_strings(cover->having, error);
}

static bool read_waiver(struct waivers *waivers, const struct node *map, bool is_pinned, struct error *error)
{
    static const char *const keys[] = {"reason", "tracked", "covers", NULL};
    const char *reason, *tracked;
    const struct node *covers;
    if (!node_check_keys(map, keys, error) || !read_required(map, "reason", &reason, error) ||
        !read_required(map, "tracked", &tracked, error) || !node_require(map, "covers", &covers, error)) {
        return false;
    }
    for (size_t i = 0; i < node_length(covers); i++) {
        struct cover *cover = arena_new(&waivers->arena, 1, sizeof *cover);
        cover->reason = reason;
        cover->tracked = tracked;
        cover->is_pinned = is_pinned;
        if (!read_cover(node_at(covers, i), cover, error)) {
            return false;
        }
        arrput(waivers->covers, cover);
    }
    return true;
}

static bool read_file(struct waivers *waivers, const char *path, struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "pinned", "waivers", NULL};
    bool is_pinned = false;
    const struct node *root, *list;
    if (!yaml_read(path, &waivers->arena, &root, error) || !node_check_version(root, 1, error) ||
        !node_check_keys(root, keys, error) || !node_require(root, "waivers", &list, error) ||
        (node_get(root, "pinned") && !node_flag(node_get(root, "pinned"), &is_pinned, error))) {
        return false;
    }
    for (size_t i = 0; i < node_length(list); i++) {
        if (!read_waiver(waivers, node_at(list, i), is_pinned, error)) {
            return false;
        }
    }
    return true;
}

bool waivers_read(struct waivers *waivers, const char *path, struct error *error)
{
    const char **files = yaml_list_folder(path, &waivers->arena);
    bool ok = files || read_file(waivers, path, error);
    for (; ok && files && *files; files++) {
        ok = read_file(waivers, *files, error);
    }
    return ok;
}

void waivers_free(struct waivers *waivers)
{
    arrfree(waivers->covers);
    arena_free(&waivers->arena);
}

static bool is_same(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}

bool cause_equals(const struct cause *a, const struct cause *b)
{
    return a->chip == b->chip && a->verdict == b->verdict && is_same(a->thread, b->thread) &&
           is_same(a->rule, b->rule) && is_same(a->class, b->class) && is_same(a->function, b->function);
}

static bool allows(const char *wanted, const char *actual)
{
    return !wanted || (actual && strcasecmp(wanted, actual) == 0);
}

static bool is_in_kernel(const struct cover *cover, const struct finding *finding)
{
    bool found = allows(cover->kernel, finding->place.file);
    for (size_t i = 0; i < finding->stack_count; i++) {
        found = found || allows(cover->kernel, finding->stack[i].file);
    }
    return found;
}

bool finding_has_trait(const struct finding *finding, const char *trait)
{
    for (const char *at = finding_detail(finding, "traits"); at && *at; at += *at != '\0') {
        const size_t length = strcspn(at, COVER_TRAIT_SEPARATOR);
        if (length == strlen(trait) && strncmp(at, trait, length) == 0) {
            return true;
        }
        at += length;
    }
    return false;
}

static bool is_of_call(const struct cover *cover, const struct finding *finding)
{
    const char *op = finding_detail(finding, "op");
    bool fits = !cover->calls;
    for (size_t i = 0; op && i < node_length(cover->calls); i++) {
        fits |= fnmatch(node_at(cover->calls, i)->scalar, op, 0) == 0;
    }
    for (size_t i = 0; i < node_length(cover->having); i++) {
        fits &= finding_has_trait(finding, node_at(cover->having, i)->scalar);
    }
    return fits;
}

bool cover_names(const struct cover *cover, const struct cause *cause, const char *id, const struct finding *finding)
{
    return chip_in(cause->chip, cover->chips) && cover->verdict == cause->verdict && allows(cover->rule, cause->rule) &&
           allows(cover->function, cause->function) && allows(cover->thread, cause->thread) &&
           allows(cover->class, cause->class) && allows(cover->id, id) &&
           (!cover->kernel || (finding && is_in_kernel(cover, finding))) &&
           ((!cover->calls && !cover->having) || (finding && is_of_call(cover, finding)));
}

bool cover_has_op(const struct cover *cover, const char *op)
{
    for (size_t i = 0; i < node_length(cover->ops); i++) {
        if (allows(node_at(cover->ops, i)->scalar, op)) {
            return true;
        }
    }
    return !cover->ops;
}

static void add_field(const char *name, const char *value, struct text *text)
{
    if (value) {
        text_add(text, "        %s: ", name);
        yaml_add_scalar(text, value);
        text_add(text, "\n");
    }
}

void cover_format(const struct cause *cause, const char *id, const char *op, struct text *text)
{
    text_add(text, "      - arch: %s # %s\n", chip_name(cause->chip), id);
    add_field("verdict", verdict_name(cause->verdict), text);
    add_field("rule", cause->rule, text);
    add_field("function", cause->function, text);
    add_field("thread", cause->thread, text);
    add_field("class", cause->class, text);
    add_field("ops", op, text);
}

void cover_format_finding(const struct finding *finding, struct text *text)
{
    text_add(text, "      - arch: %s\n", chip_name(finding->chip));
    add_field("verdict", verdict_name(finding->verdict), text);
    add_field("rule", finding->rule, text);
    add_field("id", finding->id, text);
    add_field("kernel", finding->check == CHECK_NOC_SYNC ? finding->place.file : NULL, text);
}
