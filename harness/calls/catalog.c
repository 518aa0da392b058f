#include "harness/calls/catalog.h"

#include <fnmatch.h>
#include <jansson.h>
#include <string.h>

#include "base/data.h"
#include "base/process.h"
#include "harness/tree/cache.h"
#include "harness/tree/python.h"

#define MARK "\nllkfuzz: "

bool call_catalog_has_python(const struct session *session)
{
    return session->options.python || strcmp(tree_release(session->tree), "unknown") != 0;
}

static void announce(void *context, const char *message)
{
    session_status(context, "%s", message);
}

static bool find_python(struct call_catalog *catalog, const struct session *session, struct error *error)
{
    const char *release = tree_release(session->tree), *python = session->options.python;
    const struct python_request request = {
        arena_format(&catalog->arena, "ttnn-%s", release),
        (const char *const[]){arena_format(&catalog->arena, "ttnn==%s", release), "numpy<2", NULL}, announce,
        (void *)session};
    if (!call_catalog_has_python(session)) {
        return error_fail(error, tree_root(session->tree),
                          "name the Python that has its ttnn, and torch, with --python",
                          "is no release of ttnn, so llkfuzz cannot set up a Python for it");
    }
    const char *cache;
    if (!cache_open(&catalog->arena, &cache, error)) {
        return false;
    }
    catalog->bytecode = arena_format(&catalog->arena, "pycache_prefix=%s/python/bytecode", cache);
    return (python || python_get(&request, &catalog->arena, &python, error)) &&
           installation_find(&catalog->installation, python, (const char *const[]){"python", NULL}, &catalog->arena,
                             error);
}

static const char *string_of(const json_t *string, struct arena *arena)
{
    return arena_string(arena, json_is_string(string) ? json_string_value(string) : "");
}

static struct value names_of(const json_t *list, struct arena *arena)
{
    struct value *items = arena_new(arena, json_array_size(list), sizeof *items);
    for (size_t i = 0; i < json_array_size(list); i++) {
        items[i] = (struct value){VALUE_NAME, .text = string_of(json_array_get(list, i), arena)};
    }
    return (struct value){VALUE_LIST, .items = items, .count = json_array_size(list)};
}

static struct overload overload_of(const json_t *list, struct arena *arena)
{
    struct parameter *parameters = arena_new(arena, json_array_size(list), sizeof *parameters);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *row = json_array_get(list, i);
        parameters[i] =
            (struct parameter){string_of(json_array_get(row, 0), arena), string_of(json_array_get(row, 1), arena),
                               json_is_true(json_array_get(row, 2)), json_is_true(json_array_get(row, 3))};
    }
    return (struct overload){parameters, json_array_size(list)};
}

static struct signature signature_of(const json_t *op, struct arena *arena)
{
    const json_t *list = json_object_get(op, "overloads");
    struct overload *overloads = arena_new(arena, json_array_size(list), sizeof *overloads);
    for (size_t i = 0; i < json_array_size(list); i++) {
        overloads[i] = overload_of(json_array_get(list, i), arena);
    }
    return (struct signature){string_of(json_object_get(op, "op"), arena),
                              overloads,
                              json_array_size(list),
                              names_of(json_object_get(op, "dtypes"), arena),
                              names_of(json_object_get(op, "layouts"), arena),
                              json_is_true(json_object_get(op, "has_golden"))};
}

static bool read_signatures(struct call_catalog *catalog, struct error *error)
{
    const char *python = catalog->installation.command[0];
    const char *const argv[] = {python, "-X", catalog->bytecode,
                                arena_format(&catalog->arena, "%s/harness/calls/signatures.py", data_folder()), NULL};
    struct text output = {0};
    int status = 0;
    if (!process_run(&(struct process_request){argv}, &output, &status, error)) {
        return false;
    }
    const char *line = strstr(text_string(&output), MARK);
    json_t *root = line ? json_loads(line + strlen(MARK), JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    const json_t *ops = json_object_get(root, "ops");
    for (size_t i = 0; i < json_array_size(ops) && i < CALL_CATALOG_OPS_MAX; i++) {
        arrput(catalog->signatures, signature_of(json_array_get(ops, i), &catalog->arena));
    }
    const bool ok =
        !root ? error_fail(error, python, "docs/ttnn.md lists the releases that work", "cannot list ttnn's ops: %s",
                           text_string(&output) + (output.size > 400 ? output.size - 400 : 0))
              : json_is_true(json_object_get(root, "has_torch")) ||
                    error_fail(error, python,
                               "install torch there, or leave --python out and name the release with --release",
                               "this Python has no torch, which the references need");
    json_decref(root);
    text_free(&output);
    return ok;
}

bool call_catalog_open(struct call_catalog *catalog, const struct session *session, struct error *error)
{
    *catalog = (struct call_catalog){0};
    bool ok = descriptions_read(&catalog->descriptions, arena_format(&catalog->arena, "%s/corpora/ops", data_folder()),
                                error);
    for (size_t i = 0; ok && i < arrlenu(session->options.descriptions); i++) {
        ok = descriptions_read(&catalog->descriptions, session->options.descriptions[i], error);
    }
    return ok && find_python(catalog, session, error) && read_signatures(catalog, error);
}

static bool check_patterns(struct call_catalog *catalog, const struct session *session, struct error *error)
{
    const size_t count = arrlenu(catalog->signatures);
    const char **names = arena_new(&catalog->arena, count + 1, sizeof(void *));
    for (size_t i = 0; i < count; i++) {
        names[i] = catalog->signatures[i].op;
    }
    for (size_t i = 0; i < arrlenu(session->options.only); i++) {
        const char *pattern = session->options.only[i];
        size_t at = 0;
        while (at < count && fnmatch(pattern, names[at], FNM_CASEFOLD) != 0) {
            at++;
        }
        if (at == count) {
            return error_fail(error, "--only",
                              arena_format(&catalog->arena, "did you mean '%s'?", text_nearest(pattern, names, count)),
                              "'%s' matches no op of this ttnn", pattern);
        }
    }
    return true;
}

bool call_catalog_select(struct call_catalog *catalog, const struct session *session, struct error *error)
{
    const struct session_options *options = &session->options;
    const char *why = "", *op = "";
    catalog->left_out = arena_new(&catalog->arena, arrlenu(catalog->signatures) + 1, sizeof(void *));
    for (size_t i = 0; i < arrlenu(catalog->signatures); i++) {
        const struct signature *signature = &catalog->signatures[i];
        bool is_named = false;
        for (size_t j = 0; j < arrlenu(options->only); j++) {
            is_named |= strcmp(options->only[j], signature->op) == 0;
        }
        if (session_selects(options, signature->op)) {
            op = signature->op;
            why = call_forms_add(&catalog->descriptions, signature, is_named, &catalog->arena, &catalog->forms);
            catalog->left_out[i] = why ? why : "";
        }
    }
    return check_patterns(catalog, session, error) &&
           (catalog->forms || error_fail(error, op, "describe it in a file, and name that with --ops (docs/ops.md)",
                                         "is not called, since %s", why));
}

bool call_catalog_try(const struct call_catalog *catalog, struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(catalog->forms); i++) {
        ok = call_form_try(&catalog->forms[i], &catalog->descriptions, error);
    }
    return ok;
}

void call_catalog_close(struct call_catalog *catalog)
{
    arrfree(catalog->forms);
    descriptions_free(&catalog->descriptions);
    arrfree(catalog->signatures);
    arena_free(&catalog->arena);
}
