/* copy.h: a copy of a tree, made of links to its files, with one edit at a time. */
#ifndef LLKFUZZ_TESTS_BENCH_MUTANTS_COPY_H
#define LLKFUZZ_TESTS_BENCH_MUTANTS_COPY_H

#include "tests/bench/mutants/mutant.h"

struct tree_copy {
    const char *root;   /* of the original */
    const char *folder; /* the copy's root; whatever is there is removed first */
    const char *edited; /* the file that is no link; NULL until the copy is made */
};

/* Takes back the last edit, and makes this one. The mutant's file name must outlive the next call. */
bool tree_copy_edit(struct tree_copy *copy, const struct mutant *mutant, struct error *error);

#endif
