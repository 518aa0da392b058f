/* equivalents.h: the mutants that change nothing that a program could see, from the YAML files in equivalent/. Each
 * entry has a `reason`, and `ids`, which are patterns. The nodes lie in the caller's arena. */
#ifndef LLKFUZZ_TESTS_BENCH_MUTANTS_EQUIVALENTS_H
#define LLKFUZZ_TESTS_BENCH_MUTANTS_EQUIVALENTS_H

#include "base/yaml.h"

struct equivalent {
    const struct node *pattern;
    const char *reason;
};

/* Appends to the stb_ds array. */
bool equivalents_read(struct arena *arena, struct equivalent **equivalents, struct error *error);
/* NULL if the mutant is not listed. */
const char *equivalents_reason(const struct equivalent *equivalents, const char *id);

#endif
