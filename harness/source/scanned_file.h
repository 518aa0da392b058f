/* scanned_file.h: what surrounds a place in a C++ file: its line, its function or macro, its block, its branch of an
 * #if and its class. The file is not preprocessed. Every place is a pointer into the source's `code`. */
#ifndef LLKFUZZ_HARNESS_SOURCE_SCANNED_FILE_H
#define LLKFUZZ_HARNESS_SOURCE_SCANNED_FILE_H

#include "harness/source/source.h"

struct scanned_file {
    const char *name; /* borrowed */
    struct source source;
    struct definition_span *definitions; /* stb_ds arrays, these two */
    const char **line_starts;
};

/* Fills in the arrays from the source, which the file then owns. */
void scanned_file_index(struct scanned_file *file);
void scanned_file_free(struct scanned_file *file);

struct stretch {
    const char *begin, *end;
};

struct block {
    struct stretch stretch;
    bool is_conditional; /* it is, or lies in, a branch of an if, a switch or an #if */
    bool may_vanish;     /* it calls nothing, or the compiler may work it out, so it need leave no code */
};

/* For a place between two lines, give the start of the later one and `is_between`. */
unsigned scanned_line_of(const struct scanned_file *file, const char *at);
/* NULL outside every function and macro. */
const struct definition_span *scanned_definition_around(const struct scanned_file *file, const char *at,
                                                        bool is_between);
/* The innermost block that is a branch or calls something; else the function's body. */
struct block scanned_block_around(const struct definition_span *function, const char *at, bool is_between);
/* The innermost branch of an #if, below its directive; all zero if there is none. An include guard does not count. */
struct stretch scanned_branch_around(const struct scanned_file *file, const char *at);
/* The name that the line declares, or the statement that the line continues; NULL if it is no declaration. */
const char *scanned_declared_around(const struct scanned_file *file, const char *at);
/* The name of the innermost struct, class or scoped enum; NULL if there is none. */
const char *scanned_class_around(const struct scanned_file *file, const char *at);
/* What stands before the `::` in front of a name; NULL if there is none. */
const char *scanned_qualifier(const struct scanned_file *file, const char *at);
/* `span` may be NULL. */
bool scanned_is_in_assert(const struct definition_span *span, const char *at);
/* The next use of the whole word in `code`, at or after `from`; NULL if there is none. */
const char *scanned_find_word(const char *code, const char *from, const char *word);

#endif
