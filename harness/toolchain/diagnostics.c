#include "harness/toolchain/diagnostics.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "harness/source/lexical.h"
#include "harness/source/source.h"

#define STATIC_ASSERT_WORDS "static assertion failed"

/* The library's errno texts and the compiler's own, in the C locale. */
static const char *const machine_violations[] = {
    "No space left on device",
    "Disk quota exceeded",
    "Input/output error",
    "Permission denied",
    "Read-only file system",
    "Too many open files",
    "File too large",
    "File size limit exceeded",
    "Cannot allocate memory",
    "out of memory",
    "memory exhausted",
    "Resource temporarily unavailable",
    "signal terminated program",
    "terminated with signal",
    "cannot execute",
    "Stale file handle",
    "Broken pipe",
    "error while loading shared libraries",
};

/* How the linker says that the program is at fault. */
static const char *const link_errors[] = {"undefined reference to `", "undefined symbol: ", "multiple definition of `",
                                          "will not fit in region", "relocation truncated to fit"};

struct parser {
    struct diagnostic *found;
    /* The function being compiled, and what called for it, are named only when that changes: by GCC before an error,
     * and by clang after it. */
    const char **functions;
    struct place *callers;
    bool last_in_stand_in; /* the last error still waits for the place where the macro was used */
    bool has_context;      /* clang has begun to give that of the last error */
    struct arena *arena;
};

static const char *after(const char *line, const char *marker)
{
    const char *found = strstr(line, marker);
    return found ? found + strlen(marker) : NULL;
}

static const char *find_any(const char *line, const char *const *markers, size_t count)
{
    const char *found = NULL;
    for (size_t i = 0; i < count && !found; i++) {
        found = strstr(line, markers[i]);
    }
    return found;
}

/* The FILE:LINE that ends a line's prefix of `length` bytes, with or without a column. */
static struct place read_place(const char *line, size_t length, struct arena *arena)
{
    struct place place = NOWHERE;
    for (int part = 0; part < 2; part++) {
        size_t start = length;
        while (start > 0 && isdigit((unsigned char)line[start - 1])) {
            start--;
        }
        if (start < length && start > 0 && line[start - 1] == ':') {
            place.line = (unsigned)strtoul(line + start, NULL, 10);
            length = start - 1;
        }
    }
    while (length >= 2 && text_starts_with(line, "./")) {
        line += 2;
        length -= 2;
    }
    place.file = place.line ? arena_format(arena, "%.*s", (int)length, line) : "";
    return place;
}

/* What lies between the first and the last quote. */
static const char *quoted(const char *words, struct arena *arena)
{
    const char *open = strpbrk(words, "'`"), *close = strrchr(words, '\'');
    return open && close > open ? arena_format(arena, "%.*s", (int)(close - open - 1), open + 1) : NULL;
}

/* "f" for "void n::f(int) [with T = int]". */
static const char *function_name(const char *spelling, struct arena *arena)
{
    const char *name = spelling, *end = spelling;
    int depth = 0;
    for (const char *at = spelling; *at && (*at != '(' || depth > 0); at++) {
        depth += (*at == '<') - (*at == '>');
        if (depth == 0 && (isalnum((unsigned char)*at) || *at == '_')) {
            name = at == end ? name : at;
            end = at + 1;
        }
        if (depth == 0 && text_starts_with(at, " [with ")) {
            break;
        }
    }
    return arena_format(arena, "%.*s", (int)(end - name), name);
}

/* In GCC's form, so that a report reads the same with either compiler. */
static const char *without_requirement(const char *words, struct arena *arena)
{
    const char *message = after(words, "': ");
    return !text_starts_with(words, STATIC_ASSERT_WORDS " due to requirement") ? words
           : message ? arena_format(arena, STATIC_ASSERT_WORDS ": %s", message)
                     : STATIC_ASSERT_WORDS;
}

static void give_context(struct parser *parser, struct diagnostic *error)
{
    arrfree(error->functions);
    arrfree(error->callers);
    for (size_t i = 0; i < arrlenu(parser->functions); i++) {
        arrput(error->functions, parser->functions[i]);
    }
    for (size_t i = 0; i < arrlenu(parser->callers); i++) {
        arrput(error->callers, parser->callers[i]);
    }
    error->place.function = error->functions ? function_name(error->functions[0], parser->arena) : "";
}

static void add_error(struct parser *parser, struct place place, const char *words, bool in_context)
{
    struct diagnostic error = {place,
                               without_requirement(words, parser->arena),
                               text_starts_with(words, STATIC_ASSERT_WORDS),
                               place.line,
                               NOWHERE,
                               ""};
    if (in_context) {
        give_context(parser, &error);
    }
    parser->last_in_stand_in = text_starts_with(place.file, "llkfuzz/harness/guest/include/");
    parser->has_context = false;
    arrput(parser->found, error);
}

static void add_function(struct parser *parser, const char *words)
{
    const char *spelling = quoted(words, parser->arena);
    if (spelling) {
        arrput(parser->functions, spelling);
    }
}

static void add_instantiation(struct parser *parser, struct place place, const char *words)
{
    if (!parser->has_context) {
        arrfree(parser->functions);
        arrfree(parser->callers);
    }
    parser->has_context = true;
    arrput(parser->callers, place);
    add_function(parser, words);
    give_context(parser, &arrlast(parser->found));
}

/* The place that the linker gives is left out: it often has the wrong file for an inlined function. */
static void add_link_error(struct parser *parser, const char *line, const char *words)
{
    const char *symbol = text_starts_with(words, link_errors[0])   ? quoted(words, parser->arena)
                         : text_starts_with(words, link_errors[1]) ? words + strlen(link_errors[1])
                                                                   : NULL;
    add_error(parser, NOWHERE,
              symbol                ? arena_format(parser->arena, "undefined reference to '%s'", symbol)
              : after(line, "ld: ") ? after(line, "ld: ")
                                    : line,
              false);
    arrlast(parser->found).missing = symbol ? function_name(symbol, parser->arena) : NULL;
}

static void read_line(struct parser *parser, const char *line)
{
    /* An error or a note has a place, ": ", its kind and its words. Context has the place and three spaces. */
    const char *rest = after(line, ": "), *words;
    const struct place place = read_place(line, rest ? (size_t)(rest - line - 2) : 0, parser->arena);
    rest = text_starts_with(line, "In ") || text_starts_with(line, "    inlined from ") || !rest ? line : rest;
    if (text_starts_with(line, "ld.lld: error: ")) {
        add_link_error(parser, after(rest, ": "), after(rest, ": "));
    } else if (text_starts_with(line, "error: ") || text_starts_with(line, "fatal error: ")) {
        add_error(parser, NOWHERE, rest, false);
    } else if (text_starts_with(rest, "error: ") || text_starts_with(rest, "fatal error: ") ||
               text_starts_with(rest, "internal compiler error: ") ||
               text_starts_with(rest, "sorry, unimplemented: ")) {
        if (!text_starts_with(line, "collect2: ")) {
            add_error(parser, place, text_starts_with(rest, "error: ") ? after(rest, ": ") : rest, true);
        }
    } else if (text_starts_with(rest, "Error: ")) {
        add_error(parser, text_starts_with(line, "{") ? NOWHERE : place, after(rest, ": "), false);
    } else if (parser->found && (text_starts_with(rest, "note: in instantiation of ") ||
                                 text_starts_with(rest, "note: while substituting "))) {
        add_instantiation(parser, place, rest);
    } else if (parser->found && text_starts_with(rest, "note: candidate ") && !*arrlast(parser->found).mismatch) {
        struct diagnostic *last = &arrlast(parser->found);
        last->candidate = place;
        last->mismatch = after(rest, ": ");
        last->words = arena_format(parser->arena, "%s: %s", last->words, last->mismatch);
    } else if (parser->found && text_starts_with(rest, "note: expanded from macro") &&
               text_starts_with(place.file, "tree/") &&
               text_starts_with(arrlast(parser->found).place.file, "llkfuzz/harness/") &&
               !arrlast(parser->found).callers) {
        /* As GCC has it: a macro of the tree's is at fault, and not where llkfuzz uses it. */
        arrlast(parser->found).place.file = place.file;
        arrlast(parser->found).place.line = place.line;
    } else if (text_starts_with(rest, "note: ")) {
        if (parser->last_in_stand_in && text_starts_with(rest, "note: in expansion of macro")) {
            arrlast(parser->found).place.file = place.file;
            arrlast(parser->found).place.line = place.line;
        } else {
            parser->last_in_stand_in = false;
        }
    } else if (text_starts_with(rest, "At global scope") ||
               (text_starts_with(rest, "In ") && !text_starts_with(rest, "In file included from"))) {
        arrfree(parser->functions);
        arrfree(parser->callers);
        add_function(parser, rest);
    } else if (text_starts_with(rest, "  required ") || text_starts_with(rest, "  recursively required ")) {
        arrput(parser->callers, place);
        add_function(parser, rest);
    } else if (text_starts_with(rest, "    inlined from ")) {
        /* Only this copy of an inlined function is at fault. */
        arrfree(parser->functions);
        add_function(parser, rest);
    } else if ((words = find_any(line, link_errors, COUNT_OF(link_errors))) != NULL) {
        add_link_error(parser, line, words);
    }
}

struct diagnostic *diagnostics_parse(const char *messages, struct arena *arena)
{
    struct parser parser = {.arena = arena};
    const char *last = "the compiler failed and said nothing";
    for (char *rest = arena_string(arena, messages), *line; (line = strsep(&rest, "\n")) != NULL;) {
        read_line(&parser, line);
        last = *line && !text_starts_with(line, "collect2: ") ? line : last;
    }
    if (!parser.found) {
        add_error(&parser, NOWHERE, last, false);
    }
    arrfree(parser.functions);
    arrfree(parser.callers);
    return parser.found;
}

void diagnostics_free(struct diagnostic *diagnostics)
{
    for (size_t i = 0; i < arrlenu(diagnostics); i++) {
        arrfree(diagnostics[i].functions);
        arrfree(diagnostics[i].callers);
    }
    arrfree(diagnostics);
}

void diagnostics_place_assert(struct diagnostic *error, const char *path)
{
    struct source source;
    if (!error->is_static_assert || !path || !source_read(path, &source, &(struct error){0})) {
        return;
    }
    const char *line = source_line(&source, error->place.line), *next = source_line(&source, error->place.line + 1);
    for (const char *at = source.code; (at = strstr(at, "static_assert")) != NULL && at < next; at++) {
        const char *end = skip_brackets(skip_space(skip_word(at)));
        if (end > line) {
            error->place.line = 1 + source_count_lines(source.code, at);
            error->last_line = error->place.line + source_count_lines(at, end);
            break;
        }
    }
    source_free(&source);
}

/* clang gives the words of an #error with no mark, after a line and a column. */
static bool is_clang_source_error(const char *line)
{
    const char *kind = strstr(line, ": error: ");
    return kind && kind > line && isdigit((unsigned char)kind[-1]) && !strstr(kind, "cannot open file");
}

const char *diagnostics_environment_failure(const char *messages, struct arena *arena)
{
    for (char *rest = arena_string(arena, messages), *line; (line = strsep(&rest, "\n")) != NULL;) {
        /* A source may put any words in a static_assert or an #error. */
        if (!strstr(line, STATIC_ASSERT_WORDS) && !strstr(line, "#error") && !strstr(line, ": note: ") &&
            !strstr(line, ": warning: ") && !is_clang_source_error(line) &&
            find_any(line, machine_violations, COUNT_OF(machine_violations))) {
            return line;
        }
    }
    return *messages ? NULL : "it said nothing";
}
