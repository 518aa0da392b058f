#include "harness/source/functions.h"

#include <ctype.h>
#include <dirent.h>
#include <string.h>

#include "base/files.h"
#include "harness/source/lexical.h"
#include "harness/source/source.h"

#define SPACE " \t\r\n"

enum { FOLDER_DEPTH_MAX = 8 };

struct definition {
    struct place place;
    const char *head; /* from `template` to the bracket that closes the parameters */
};

struct functions {
    const char *root;
    struct {
        char *key;
        struct definition *value;
    } * by_name;
    struct arena arena;
};

static void add_definition(struct functions *functions, struct definition definition)
{
    if (shgeti(functions->by_name, definition.place.function) < 0) {
        shput(functions->by_name, definition.place.function, NULL);
    }
    const ptrdiff_t index = shgeti(functions->by_name, definition.place.function);
    arrput(functions->by_name[index].value, definition);
}

static void read_source(struct functions *functions, const char *file, const struct source *source)
{
    struct definition_span *spans = source_definitions(source);
    const char *counted = source->code;
    unsigned line = 1;
    for (const struct definition_span *span = spans; span < spans + arrlen(spans); span++) {
        if (span->is_macro) {
            continue;
        }
        line += source_count_lines(counted, span->name);
        counted = span->name;
        const char *name =
            arena_format(&functions->arena, "%.*s", (int)(skip_word(span->name) - span->name), span->name);
        const char *close = skip_brackets(span->name + strcspn(span->name, "("));
        add_definition(functions, (struct definition){
                                      {file, line, name},
                                      arena_format(&functions->arena, "%.*s", (int)(close - span->head), span->head)});
    }
    arrfree(spans);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_bytes(const struct dirent **left, const struct dirent **right)
{
    return strcmp((*left)->d_name, (*right)->d_name);
}

static void read_folder(struct functions *functions, const char *folder, unsigned depth)
{
    struct arena *arena = &functions->arena;
    struct dirent **entries = NULL;
    const int count = scandir(arena_format(arena, "%s/%s", functions->root, folder), &entries, is_visible, by_bytes);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            if (text_ends_with(entries[i]->d_name, ".h") != (pass == 0)) {
                continue;
            }
            const char *name = arena_format(arena, "%s/%s", folder, entries[i]->d_name);
            struct source source = {0};
            struct error ignored;
            if (pass == 1 && depth < FOLDER_DEPTH_MAX) {
                read_folder(functions, name, depth + 1);
            } else if (pass == 0 &&
                       source_read(arena_format(arena, "%s/%s", functions->root, name), &source, &ignored)) {
                read_source(functions, name, &source);
                source_free(&source);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        free(entries[i]);
    }
    free(entries);
}

struct functions *functions_read(const char *root, const char *const *folders, size_t count)
{
    struct functions *functions = memory_new(1, sizeof *functions);
    functions->root = arena_string(&functions->arena, root);
    sh_new_arena(functions->by_name);
    for (size_t i = 0; i < count; i++) {
        if (folders[i]) {
            read_folder(functions, folders[i], 0);
        }
    }
    return functions;
}

void functions_free(struct functions *functions)
{
    if (!functions) {
        return;
    }
    for (size_t i = 0; i < shlenu(functions->by_name); i++) {
        arrfree(functions->by_name[i].value);
    }
    shfree(functions->by_name);
    arena_free(&functions->arena);
    free(functions);
}

/* A declared name follows a type and ends its declarator. A name in a default value follows an operator. */
static bool declares(const char *head, const char *parameter)
{
    const size_t length = strlen(parameter);
    for (const char *at = head; length && (at = strstr(at, parameter)) != NULL; at += length) {
        const char *before = at, *after = at + length + strspn(at + length, SPACE);
        while (before > head && isspace((unsigned char)before[-1])) {
            before--;
        }
        const bool after_type = before > head && (is_word(before[-1]) ? before < at : !!strchr(">&*.", before[-1]));
        if (after_type && *after && strchr(",)>=[", *after)) {
            return true;
        }
    }
    return false;
}

bool functions_find(struct functions *functions, const char *name, const char *parameter, struct place *place)
{
    const struct definition *definitions = shget(functions->by_name, name);
    for (size_t i = 0; i < arrlenu(definitions); i++) {
        if (!parameter || declares(definitions[i].head, parameter)) {
            *place = definitions[i].place;
            return true;
        }
    }
    return false;
}
