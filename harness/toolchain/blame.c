/* A verdict is a line of fields between tabs: variant, status, file, line, function, words. The first line is for the
 * first error, and has no variant. */
#include "harness/toolchain/blame.h"

#include <ctype.h>
#include <string.h>

#include "base/path.h"
#include "harness/toolchain/call_graph.h"
#include "harness/toolchain/diagnostics.h"

#define VARIANT_NAME BLAME_NAMESPACE "::" BLAME_TYPE

enum { WORDS_BYTES_MAX = 600 };

struct blame {
    const struct call_graph *graph;
    const struct diagnostic **visited; /* for each of its functions: by which error last */
    const struct diagnostic **causes;  /* for each variant, or NULL */
    size_t count;
};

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

/* In a symbol, the length of a name precedes it. */
static bool blame_named(struct blame *blame, const char *spelling, const struct diagnostic *error)
{
    const bool is_symbol = text_starts_with(spelling, "_Z");
    const char *name = strstr(spelling, is_symbol ? BLAME_NAMESPACE : VARIANT_NAME);
    char *digits = NULL;
    size_t length = SIZE_MAX;
    if (name && is_symbol) {
        length = strtoul(name + strlen(BLAME_NAMESPACE), &digits, 10) - strlen(BLAME_TYPE);
        digits = text_starts_with(digits, BLAME_TYPE) ? digits + strlen(BLAME_TYPE) : NULL;
    } else if (name) {
        digits = (char *)name + strlen(VARIANT_NAME);
    }
    if (!digits || !isdigit((unsigned char)*digits)) {
        return false;
    }
    size_t variant = 0;
    for (size_t i = 0; i < length && isdigit((unsigned char)digits[i]); i++) {
        variant = 10 * variant + (size_t)(digits[i] - '0');
    }
    blame_variant(blame, variant, error);
    return true;
}

static void blame_callers(struct blame *blame, size_t number, const struct diagnostic *error)
{
    const struct call_graph_function *function = &blame->graph->functions[number];
    if (blame->visited[number] == error) {
        return;
    }
    blame->visited[number] = error;
    if (!blame_named(blame, function->spelling, error)) {
        for (size_t i = 0; i < arrlenu(function->callers); i++) {
            blame_callers(blame, function->callers[i], error);
        }
    }
}

static void blame_place(struct blame *blame, struct place place, const struct diagnostic *error)
{
    if (strcmp(place.file, BLAME_FILE) == 0) {
        blame_variant(blame, place.line - 1, error);
    }
}

static void blame_error(struct blame *blame, const struct diagnostic *error)
{
    blame_place(blame, error->place, error);
    for (size_t i = 0; i < arrlenu(error->callers); i++) {
        blame_place(blame, error->callers[i], error);
    }
    for (size_t i = 0; i < arrlenu(error->functions); i++) {
        blame_named(blame, error->functions[i], error);
    }
    size_t *failing = call_graph_failing(blame->graph, error);
    for (size_t i = 0; i < arrlenu(failing); i++) {
        blame_callers(blame, failing[i], error);
    }
    arrfree(failing);
}

/* The path from its root of a file that the job names. */
static const char *shorten(const char *file)
{
    return text_starts_with(file, "tree/") || text_starts_with(file, "llkfuzz/") || text_starts_with(file, "driver/")
               ? strchr(file, '/') + 1
               : file;
}

static void add_verdict(struct text *verdicts, const struct diagnostic *error)
{
    text_add(verdicts, "\t%d\t%s\t%u\t%s\t%.*s\n", is_refusal(error) ? VARIANT_REFUSED : VARIANT_BROKEN,
             shorten(error->place.file), error->place.line, error->place.function, WORDS_BYTES_MAX, error->words);
}

void blame_condense(void *variant_count, const struct diagnostic *errors, const struct call_graph *graph,
                    struct text *messages)
{
    struct arena arena = {0};
    struct blame blame = {graph, .count = *(const size_t *)variant_count};
    blame.visited = arena_new(&arena, arrlenu(graph->functions), sizeof *blame.visited);
    blame.causes = arena_new(&arena, blame.count, sizeof *blame.causes);
    for (size_t i = 0; i < arrlenu(errors); i++) {
        blame_error(&blame, &errors[i]);
    }
    add_verdict(messages, &errors[0]);
    for (size_t i = 0; i < blame.count; i++) {
        if (blame.causes[i]) {
            text_add(messages, "%zu", i);
            add_verdict(messages, blame.causes[i]);
        }
    }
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
