#include "harness/toolchain/call_graph.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define SYMBOL_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.$"

static size_t number_of(struct call_graph *graph, const char *symbol, size_t length, struct arena *arena)
{
    char *name = (char *)symbol, after = name[length];
    name[length] = '\0';
    if (shgeti(graph->numbers, name) < 0) {
        char *kept = arena_string(arena, name);
        shput(graph->numbers, kept, arrlenu(graph->functions));
        arrput(graph->functions, ((struct call_graph_function){kept, kept}));
    }
    const size_t number = shget(graph->numbers, name);
    name[length] = after;
    return number;
}

/* GCC prints this table after it has dropped unused functions, and before it inlines any. The last has symbols. A
 * record opens with "SYMBOL/NUMBER (SPELLING) @ADDRESS". */
static void read_gcc(struct call_graph *graph, char *dump, struct arena *arena)
{
    char *rest = NULL;
    for (char *table = dump; (table = strstr(table, "Reclaimed Symbol table:")) != NULL; table++) {
        rest = table;
    }
    strsep(&rest, "\n");
    size_t number = SIZE_MAX;
    for (char *line; (line = strsep(&rest, "\n")) != NULL && !text_ends_with(line, " Symbol table:");) {
        char *open = strstr(line, " ("), *close = strrchr(line, ')');
        if (*line != ' ') {
            const size_t length = strspn(line, SYMBOL_CHARACTERS "*");
            number = line[length] == '/' && open && close > open ? number_of(graph, line, length, arena) : SIZE_MAX;
            if (number != SIZE_MAX) {
                char *spelling = arena_format(arena, "%.*s", (int)(close - open - 2), open + 2);
                graph->functions[number].spelling = spelling;
                shput(graph->numbers, spelling, number);
            }
        } else if (number != SIZE_MAX && text_starts_with(line, "  Type: ")) {
            graph->functions[number].is_defined = strstr(line, " definition") != NULL;
        } else if (number != SIZE_MAX && text_starts_with(line, "  Called by: ")) {
            for (char *word; (word = strsep(&line, " ")) != NULL;) {
                if (strchr(word, '/')) {
                    const size_t caller = number_of(graph, word, strcspn(word, "/"), arena);
                    arrput(graph->functions[number].callers, caller);
                }
            }
        }
    }
}

/* Each @symbol in a function's body, or in a variable's value, counts as a call. */
static void read_clang(struct call_graph *graph, char *dump, struct arena *arena)
{
    size_t caller = SIZE_MAX;
    for (char *line; (line = strsep(&dump, "\n")) != NULL;) {
        const bool opens = *line == '@' || text_starts_with(line, "define ") || text_starts_with(line, "declare ");
        caller = opens || *line == '}' ? SIZE_MAX : caller;
        for (char *at = line; (opens || caller != SIZE_MAX) && (at = strchr(at, '@')) != NULL;) {
            at += 1 + (at[1] == '"');
            const size_t number = number_of(graph, at, strspn(at, SYMBOL_CHARACTERS), arena);
            if (caller == SIZE_MAX) {
                caller = number;
                graph->functions[number].is_defined =
                    !text_starts_with(line, "declare ") && !strstr(line, " = external ");
            } else {
                arrput(graph->functions[number].callers, caller);
            }
        }
    }
}

void call_graph_read(struct call_graph *graph, enum dialect dialect, char *dump, struct arena *arena)
{
    (dialect == DIALECT_CLANG ? read_clang : read_gcc)(graph, dump, arena);
}

void call_graph_free(struct call_graph *graph)
{
    for (size_t i = 0; i < arrlenu(graph->functions); i++) {
        arrfree(graph->functions[i].callers);
    }
    arrfree(graph->functions);
    shfree(graph->numbers);
}

static void add_named(const struct call_graph *graph, const char *name, size_t **failing)
{
    struct call_graph copy = *graph; /* a look-up writes to its map's variable */
    const ptrdiff_t known = copy.numbers ? shgeti(copy.numbers, name) : -1;
    if (known >= 0) {
        arrput(*failing, copy.numbers[known].value);
    }
}

/* As the guest's header has it. */
static uint32_t hash_file_name(const char *path)
{
    uint32_t hash = 0;
    for (const char *at = basename(path); *at; at++) {
        hash = hash * 31 + (unsigned char)*at;
    }
    return hash;
}

size_t *call_graph_failing(const struct call_graph *graph, const struct diagnostic *error)
{
    size_t *failing = NULL;
    char name[256];
    for (size_t i = 0; i < arrlenu(error->functions); i++) {
        add_named(graph, error->functions[i], &failing);
    }
    for (unsigned line = error->place.line; error->is_static_assert && line <= error->last_line; line++) {
        snprintf(name, sizeof name, "_Z15llkfuzz_refusedILj%uELj%uEEiv", hash_file_name(error->place.file), line);
        add_named(graph, name, &failing);
    }
    for (size_t i = 0; error->missing && i < arrlenu(graph->functions); i++) {
        const struct call_graph_function *function = &graph->functions[i];
        snprintf(name, sizeof name, "%zu%s", strlen(error->missing), error->missing);
        if (!function->is_defined &&
            (strcmp(function->symbol, error->missing) == 0 || strstr(function->symbol, name))) {
            arrput(failing, i);
        }
    }
    return failing;
}
