/* A verdict is a line of fields between tabs: variant, status, file, line, function, words. The first line is for the
 * first error, and has no variant. */
#include "harness/toolchain/blame.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "base/files.h"
#include "base/path.h"
#include "harness/toolchain/diagnostics.h"

#define VARIANT_NAME BLAME_NAMESPACE "::" BLAME_TYPE

enum { GRAPH_BYTES_MAX = 1 << 30, WORDS_BYTES_MAX = 600 };

struct function {
    const char *spelling;
    const char *callers; /* "SYMBOL/NUMBER (remarks) ..." */
    size_t visited;      /* by which error, from 1 */
};

struct graph {
    struct function *functions; /* by GCC's number for them */
    struct {
        char *key; /* a spelling or a symbol */
        size_t value;
    } * numbers;
};

struct blame {
    struct graph graph;
    const struct diagnostic **causes; /* for each variant, or NULL */
    size_t count;
};

/* "SYMBOL/NUMBER (SPELLING) @ADDRESS" opens a function's record. Returns the number, or 0. */
static size_t read_function(struct graph *graph, char *line)
{
    char *slash = strchr(line, '/'), *open = strstr(line, " ("), *close = strrchr(line, ')');
    if (!slash || !open || slash > open || close < open || strchr(line, ' ') < slash) {
        return 0;
    }
    const size_t number = strtoul(slash + 1, NULL, 10);
    *slash = *close = '\0';
    while (arrlenu(graph->functions) <= number) {
        arrput(graph->functions, ((struct function){"", ""}));
    }
    graph->functions[number].spelling = open + 2;
    shput(graph->numbers, line, number);
    shput(graph->numbers, open + 2, number);
    return number;
}

/* GCC prints this table after it has dropped unused functions, and before it inlines any. The last has symbols. */
static void read_graph(struct graph *graph, char *dump)
{
    char *rest = NULL;
    for (char *table = dump; (table = strstr(table, "Reclaimed Symbol table:")) != NULL; table++) {
        rest = table;
    }
    strsep(&rest, "\n");
    size_t number = 0;
    for (char *line; (line = strsep(&rest, "\n")) != NULL && !text_ends_with(line, " Symbol table:");) {
        if (*line != ' ') {
            number = read_function(graph, line);
        } else if (number && text_starts_with(line, "  Called by: ")) {
            graph->functions[number].callers = line;
        }
    }
}

static bool is_refusal(const struct diagnostic *error)
{
    return error->is_static_assert && text_starts_with(error->place.file, "tree/");
}

/* A refusal outranks other errors, which often follow from it. */
static void blame_variant(struct blame *blame, size_t variant, const struct diagnostic *error)
{
    if (variant < blame->count &&
        (!blame->causes[variant] || (is_refusal(error) && !is_refusal(blame->causes[variant])))) {
        blame->causes[variant] = error;
    }
}

static bool blame_named(struct blame *blame, const char *spelling, const struct diagnostic *error)
{
    const char *name = strstr(spelling, VARIANT_NAME);
    if (!name || !isdigit((unsigned char)name[strlen(VARIANT_NAME)])) {
        return false;
    }
    blame_variant(blame, strtoul(name + strlen(VARIANT_NAME), NULL, 10), error);
    return true;
}

static void blame_callers(struct blame *blame, size_t number, const struct diagnostic *error, size_t visit)
{
    if (number >= arrlenu(blame->graph.functions) || blame->graph.functions[number].visited == visit) {
        return;
    }
    struct function *function = &blame->graph.functions[number];
    function->visited = visit;
    if (!blame_named(blame, function->spelling, error)) {
        for (const char *slash = function->callers; (slash = strchr(slash, '/')) != NULL; slash++) {
            blame_callers(blame, strtoul(slash + 1, NULL, 10), error, visit);
        }
    }
}

static void blame_place(struct blame *blame, struct place place, const struct diagnostic *error)
{
    if (strcmp(place.file, BLAME_FILE) == 0) {
        blame_variant(blame, place.line - 1, error);
    }
}

static void blame_error(struct blame *blame, const struct diagnostic *error, size_t visit)
{
    blame_place(blame, error->place, error);
    for (size_t i = 0; i < arrlenu(error->callers); i++) {
        blame_place(blame, error->callers[i], error);
    }
    for (size_t i = 0; i < arrlenu(error->functions); i++) {
        const ptrdiff_t known = shgeti(blame->graph.numbers, error->functions[i]);
        if (!blame_named(blame, error->functions[i], error) && known >= 0) {
            blame_callers(blame, blame->graph.numbers[known].value, error, visit);
        }
    }
}

/* The path from its root of a file that the job names. */
static const char *shorten(const char *file)
{
    return text_starts_with(file, "tree/") || text_starts_with(file, "llkfuzz/") || text_starts_with(file, "driver/")
               ? strchr(file, '/') + 1
               : file;
}

static void add_verdict(struct text *verdicts, struct graph *graph, const struct diagnostic *error)
{
    text_add(verdicts, "\t%d\t%s\t%u\t%s\t", is_refusal(error) ? VARIANT_REFUSED : VARIANT_BROKEN,
             shorten(error->place.file), error->place.line, error->place.function);
    /* The linker was told to name symbols as the graph does. */
    const ptrdiff_t missing =
        graph->functions && error->functions && text_starts_with(error->words, "undefined reference")
            ? shgeti(graph->numbers, error->functions[0])
            : -1;
    if (missing >= 0) {
        text_add(verdicts, "undefined reference to '%.*s'\n", WORDS_BYTES_MAX,
                 graph->functions[graph->numbers[missing].value].spelling);
    } else {
        text_add(verdicts, "%.*s\n", WORDS_BYTES_MAX, error->words);
    }
}

void blame_condense(void *variant_count, const char *folder, struct text *messages)
{
    struct arena arena = {0};
    struct blame blame = {.count = *(const size_t *)variant_count};
    blame.causes = arena_new(&arena, blame.count, sizeof *blame.causes);
    struct diagnostic *errors = diagnostics_parse(text_string(messages), &arena);
    assert(errors);
    struct text dump = {0};
    struct error ignored;
    if (file_read(arena_format(&arena, "%s/" BLAME_GRAPH, folder), GRAPH_BYTES_MAX, &dump, &ignored)) {
        read_graph(&blame.graph, dump.bytes);
    }
    for (size_t i = 0; i < arrlenu(errors); i++) {
        blame_error(&blame, &errors[i], i + 1);
    }
    text_clear(messages);
    add_verdict(messages, &blame.graph, &errors[0]);
    for (size_t i = 0; i < blame.count; i++) {
        if (blame.causes[i]) {
            text_add(messages, "%zu", i);
            add_verdict(messages, &blame.graph, blame.causes[i]);
        }
    }
    arrfree(blame.graph.functions);
    shfree(blame.graph.numbers);
    text_free(&dump);
    diagnostics_free(errors);
    arena_free(&arena);
}

static const char *next_field(char **line)
{
    return *line ? strsep(line, "\t") : "";
}

size_t blame_read(const char *verdicts, struct variant_build *variants, size_t count, struct variant_build *first,
                  struct arena *arena)
{
    size_t blamed = 0;
    for (char *rest = arena_string(arena, verdicts), *line; (line = strsep(&rest, "\n")) != NULL && *line;) {
        const char *variant = next_field(&line);
        struct variant_build verdict = {strtoul(next_field(&line), NULL, 10) == VARIANT_REFUSED ? VARIANT_REFUSED
                                                                                                : VARIANT_BROKEN};
        verdict.place.file = path_tidy(arena, next_field(&line));
        verdict.place.line = (unsigned)strtoul(next_field(&line), NULL, 10);
        verdict.place.function = next_field(&line);
        verdict.reason = line ? line : "";
        const size_t index = strtoul(variant, NULL, 10);
        if (!*variant) {
            *first = verdict;
        } else if (index < count && variants[index].status == VARIANT_BUILT) {
            variants[index] = verdict;
            blamed++;
        }
    }
    return blamed;
}
