/* program_case.h: the file format of programs (docs/noc.md). A case stands for one program on each of its chips for
 * each combination of its params. It borrows its nodes, and its own lists lie in the caller's arena. */
#ifndef LLKFUZZ_GENERATORS_PROGRAM_PROGRAM_CASE_H
#define LLKFUZZ_GENERATORS_PROGRAM_PROGRAM_CASE_H

#include "generators/program/program.h"

enum { CASE_PARAMS_MAX = 16, CASE_COMBINATIONS_MAX = 1024 };

struct case_param {
    const char *name;
    int64_t *values; /* rising */
    size_t count;
};

struct program_case {
    const struct node *root;
    const char *folder; /* absolute */
    unsigned chips;     /* 0 if it names none */
    struct case_param params[CASE_PARAMS_MAX];
    size_t param_count;
    int64_t (*combinations)[CASE_PARAMS_MAX]; /* the smallest first */
    size_t combination_count;
    const struct node *schedule; /* a reproducer's, or NULL */
    bool strict;                 /* a reproducer's too */
};

/* Reads what is the same for all of the programs. */
bool program_case_read(struct program_case *source, const struct node *root, struct arena *arena, struct error *error);
/* The set that it runs on: those of --arch, else its own, else Wormhole and Blackhole. */
static inline unsigned program_case_chips(const struct program_case *source, unsigned given)
{
    return given != 0 ? given : source->chips != 0 ? source->chips : ON_TT1XX;
}
/* Reads the rest, for one chip. Free `program->arena` even if this fails. */
bool program_case_expand(const struct program_case *source, size_t combination, const struct chip_facts *facts,
                         struct program *program, struct error *error);
/* Writes the case of just that one program, which means the same from any folder. It has no schedule. */
void program_case_write(const struct program_case *source, size_t combination, enum chip chip, uint32_t launches,
                        struct text *text);

#endif
