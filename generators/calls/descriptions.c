#include "generators/calls/descriptions.h"

#include <fnmatch.h>
#include <string.h>

#include "base/files.h"

/* A block scalar starts on the line after its key. */
static bool parse(struct descriptions *descriptions, const struct node *node, const char *source, struct syntax *block,
                  struct error *error)
{
    return syntax_parse(source, node->file, node->line + text_ends_with(node->scalar, "\n"), &descriptions->arena,
                        block, error);
}

/* Its key is a name, or a name with its parameters in brackets. */
static bool read_definition(struct descriptions *descriptions, const struct node *node, struct error *error)
{
    struct syntax head;
    struct definition definition = {0};
    const char *body;
    if (!syntax_parse(node->key, node->file, node->key_line, &descriptions->arena, &head, error) ||
        !node_string(node, &body, error) || !parse(descriptions, node, body, &definition.body, error)) {
        return false;
    }
    const bool has_parameters = head.count == 1 && head.operands->kind == SYNTAX_CALL;
    const struct syntax *names = has_parameters ? head.operands : &head;
    for (size_t i = 0; i < names->count; i++) {
        if (names->operands[i].kind != SYNTAX_NAME || head.count != 1) {
            return node_fail(node, error, "write it as name, or as name(first, second)", "'%s' cannot be defined",
                             node->key);
        }
    }
    if (names->count == 0) {
        return node_fail(node, error, "give it one", "a definition has no name");
    }
    definition.name = names->operands->text;
    definition.parameters = names->operands + 1;
    definition.parameter_count = names->count - 1;
    arrput(descriptions->definitions, definition);
    return true;
}

static bool read_optional(const struct node *map, const char *key, const char **value, struct error *error)
{
    return !node_get(map, key) || node_string(node_get(map, key), value, error);
}

static bool read_judgement(const struct node *map, struct call_judgement *judgement, struct error *error)
{
    uint32_t position;
    if (!read_optional(map, "reference", &judgement->reference, error) ||
        !read_optional(map, "tolerance", &judgement->tolerance, error) ||
        !read_optional(map, "writes", &judgement->writes, error) ||
        (judgement->writes && !node_number(node_get(map, "writes"), &position, error))) {
        return false;
    }
    char *end;
    const char *tolerance = judgement->tolerance;
    return !tolerance || strcmp(tolerance, "exact") == 0 || strcmp(tolerance, "unjudged") == 0 ||
           (strtod(tolerance, &end) > 0 && !*end && strtod(tolerance, NULL) < 1) ||
           node_fail(node_get(map, "tolerance"), error, "write exact, unjudged, or a share between 0 and 1",
                     "'%s' is no tolerance", tolerance);
}

static bool read_entry(struct descriptions *descriptions, const struct node *map, struct error *error)
{
    static const char *const keys[] = {"op", "draw", "call", "reference", "tolerance", "writes", "skip", NULL};
    struct description entry = {.draw = {SYNTAX_BLOCK}};
    const char *draw = NULL, *call = NULL, *name;
    bool ok = node_check_keys(map, keys, error) && node_require(map, "op", &entry.ops, error) &&
              read_optional(map, "draw", &draw, error) && read_optional(map, "call", &call, error) &&
              read_optional(map, "skip", &entry.skip, error) && read_judgement(map, &entry.judgement, error) &&
              (!draw || parse(descriptions, node_get(map, "draw"), draw, &entry.draw, error));
    for (size_t i = 0; ok && i < node_length(entry.ops); i++) {
        ok = node_string(node_at(entry.ops, i), &name, error);
    }
    if (ok && call) {
        struct syntax *block = arena_new(&descriptions->arena, 1, sizeof *block);
        ok = parse(descriptions, node_get(map, "call"), arena_format(&descriptions->arena, "op(%s\n)", call), block,
                   error);
        entry.call = block;
    }
    if (ok) {
        arrput(descriptions->entries, entry);
    }
    return ok;
}

static bool read_file(struct descriptions *descriptions, const char *path, struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "define", "describe", NULL};
    const struct node *root;
    if (!yaml_read(path, &descriptions->arena, &root, error) || !node_check_version(root, 1, error) ||
        !node_check_keys(root, keys, error)) {
        return false;
    }
    const struct node *definitions = node_get(root, "define"), *entries = node_get(root, "describe");
    bool ok = !definitions || definitions->kind == NODE_MAP ||
              node_fail(definitions, error, "write name: expression", "`define` is no map");
    for (size_t i = 0; ok && definitions && i < definitions->count; i++) {
        ok = read_definition(descriptions, &definitions->items[i], error);
    }
    for (size_t i = 0; ok && i < node_length(entries); i++) {
        ok = read_entry(descriptions, node_at(entries, i), error);
    }
    return ok;
}

bool descriptions_read(struct descriptions *descriptions, const char *path, struct error *error)
{
    const char **files = yaml_list_folder(path, &descriptions->arena);
    bool ok = (files && *files) || read_file(descriptions, path, error);
    for (; ok && files && *files; files++) {
        ok = read_file(descriptions, *files, error);
    }
    return ok;
}

void descriptions_free(struct descriptions *descriptions)
{
    arrfree(descriptions->entries);
    arrfree(descriptions->definitions);
    arena_free(&descriptions->arena);
}

bool description_has_op(const struct description *description, const char *op)
{
    bool has = false;
    for (size_t i = 0; !has && i < node_length(description->ops); i++) {
        has = fnmatch(node_at(description->ops, i)->scalar, op, 0) == 0;
    }
    return has;
}

struct call_judgement descriptions_judgement(const struct descriptions *descriptions, const char *op)
{
    struct call_judgement judgement = {0};
    for (size_t i = 0; i < arrlenu(descriptions->entries); i++) {
        const struct call_judgement *given = &descriptions->entries[i].judgement;
        if (description_has_op(&descriptions->entries[i], op)) {
            judgement.reference = given->reference ? given->reference : judgement.reference;
            judgement.tolerance = given->tolerance ? given->tolerance : judgement.tolerance;
            judgement.writes = given->writes ? given->writes : judgement.writes;
        }
    }
    return judgement;
}
