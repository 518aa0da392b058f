/* mutant.h: small faults that could be planted in a tree's headers, found by pattern. The strings lie in the caller's
 * arena. */
#ifndef LLKFUZZ_TESTS_BENCH_MUTANTS_MUTANT_H
#define LLKFUZZ_TESTS_BENCH_MUTANTS_MUTANT_H

#include "base/memory.h"
#include "base/text.h"
#include "harness/tree/tree.h"

enum mutant_kind {
    MUTANT_DELETE,
    MUTANT_LOOSEN,
    MUTANT_TIGHTEN,
    MUTANT_DROP_STALL,
    MUTANT_NARROW_STALL,
    MUTANT_WIDEN,
    MUTANT_DROP_RESTORE,
    MUTANT_HANDOVER,
    MUTANT_STRIDE,
    MUTANT_DATAFLOW,
    /* From here on, those of the SFPU's headers. */
    MUTANT_FLOAT,
    MUTANT_INTEGER,
    MUTANT_COMPARISON,
    MUTANT_OPERATOR,
    MUTANT_STATEMENT,
    MUTANT_REGISTER,
    MUTANT_KIND_COUNT,
};

struct mutant {
    const char *id; /* from the chip, operator, file, function and text; not from the line */
    enum chip chip;
    enum mutant_kind kind;
    const char *file; /* relative to the tree */
    unsigned line, column;
    size_t start, size; /* what is replaced */
    const char *before, *after;
};

const char *mutant_kind_name(enum mutant_kind kind);
/* Appends every mutant of one header to the stb_ds array. */
bool mutants_find_in(const char *root, const char *file, enum chip chip, struct arena *arena, struct mutant **mutants,
                     struct error *error);
/* The same for the chip's core library and its dataflow API. */
bool mutants_find(const struct tree *tree, enum chip chip, struct arena *arena, struct mutant **mutants,
                  struct error *error);
/* The same for the chip's SFPU headers, but for the experimental ones. */
bool mutants_find_sfpu(const struct tree *tree, enum chip chip, struct arena *arena, struct mutant **mutants,
                       struct error *error);
/* `original` is the file's text. */
void mutant_apply(const struct mutant *mutant, const char *original, struct text *mutated);

#endif
