#include "harness/toolchain/probes.h"

#include <string.h>

#include "base/files.h"
#include "base/path.h"
#include "harness/source/source.h"

#define PROBE "TREE_HAS__"
#define WITH "__WITH__"
#define WORD "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"

enum { DRIVER_BYTES_MAX = 1 << 20 };

struct search {
    struct tree *tree;
    enum chip chip;
    struct {
        char *key; /* a file or a probe */
        bool value;
    } * seen;
    struct text *definitions;
    struct arena arena;
};

static bool is_new(struct search *search, const char *name)
{
    const bool seen = shget(search->seen, name);
    shput(search->seen, name, true);
    return !seen;
}

static void answer(struct search *search, const char *probe)
{
    char *function = arena_string(&search->arena, probe + strlen(PROBE)), *parameter = strstr(function, WITH);
    if (parameter) {
        *parameter = '\0';
        parameter += strlen(WITH);
    }
    if (tree_has_function(search->tree, search->chip, function, parameter)) {
        text_add(search->definitions, "#define %s 1\n", probe);
    }
}

static void search_file(struct search *search, const char *path)
{
    const char *real = path_real(&search->arena, path);
    struct text text = {0};
    struct error ignored; /* the compiler will say */
    if (real && is_new(search, real) && file_read(real, DRIVER_BYTES_MAX, &text, &ignored)) {
        for (const char *at = text.bytes; (at = strstr(at, PROBE)) != NULL; at += strlen(PROBE)) {
            const char *probe = arena_format(&search->arena, "%.*s", (int)strspn(at, WORD), at);
            if (is_new(search, probe)) {
                answer(search, probe);
            }
        }
        const char **headers = source_named_headers(text.bytes, &search->arena);
        for (size_t i = 0; i < arrlenu(headers); i++) {
            search_file(search, arena_format(&search->arena, "%.*s/%s", (int)(strrchr(real, '/') - real), real,
                                             headers[i] + 1));
        }
        arrfree(headers);
    }
    text_free(&text);
}

void probes_define(struct tree *tree, enum chip chip, const char *driver, struct text *definitions)
{
    struct search search = {tree, chip, .definitions = definitions};
    sh_new_arena(search.seen);
    search_file(&search, driver);
    shfree(search.seen);
    arena_free(&search.arena);
}
