/* source.h: a C++ file, read well enough to find the uses of a macro and the functions round them, without
 * preprocessing it: every branch of an #if counts. A source owns its text, and the uses' strings lie in the caller's
 * arena. */
#ifndef LLKFUZZ_HARNESS_SOURCE_SOURCE_H
#define LLKFUZZ_HARNESS_SOURCE_SOURCE_H

#include "base/memory.h"
#include "base/text.h"

struct source {
    struct text text; /* with spaces for the comments and for the backslashes that join lines */
    char *code;       /* the same, with spaces for the contents of string and character literals too */
};

bool source_read(const char *path, struct source *source, struct error *error);
/* The same for a file's contents. */
void source_parse(const char *contents, struct source *source);
void source_free(struct source *source);

struct macro_use {
    size_t macro; /* which of those asked for */
    unsigned line, last_line;
    const char *text;           /* from the name to the closing bracket, on one line */
    const char *first_argument; /* without white space */
    const char *holder;         /* the function that it lies in, or the macro being defined; "" if neither */
    bool in_definition;         /* of a macro */
    bool is_whole_body;         /* its function does nothing else */
};

/* Each place where one of `macros` is followed by a bracket, but for its own definition, as an stb_ds array. */
struct macro_use *source_macro_uses(const struct source *source, const char *const *macros, size_t macro_count,
                                    struct arena *arena);

/* Where a definition lies in `code`. A macro's body is all that follows its name. */
struct definition_span {
    const char *name, *body, *end;
    bool is_macro;
    const char *head; /* where its declaration or its directive starts */
};

/* The macros, and the functions that have a plain name, in the order in which they end, as an stb_ds array. */
struct definition_span *source_definitions(const struct source *source);

/* The header names that `text` spells out after #include, #include_next or __has_include, whatever the conditions
 * around them; each begins with its " or <. An stb_ds array of strings in `arena`. */
const char **source_named_headers(const char *text, struct arena *arena);

/* Where the assert that starts at `at` ends, after its bracket; NULL if none starts there. */
const char *source_skip_assert(const char *at);
/* How many lines end in this part of `code`, those that are joined or lie in a comment too. */
unsigned source_count_lines(const char *begin, const char *end);
/* Where the line starts in `code`, in which a line that is joined or lies in a comment does not end in a newline. */
const char *source_line(const struct source *source, unsigned line);
/* The statement that starts on `line`, on one line and without its semicolon; "" if there is none. */
const char *source_statement(const struct source *source, unsigned line, struct arena *arena);

#endif
