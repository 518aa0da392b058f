/* leading.h: the directives with which a source file begins, as far as they can be precompiled: up to its first code,
 * or its first include of a header that has no guard or that reaches what is generated for one job. Private to
 * harness/toolchain/. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_LEADING_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_LEADING_H

#include "harness/toolchain/include_closure.h"

/* The lists are stb_ds arrays, and their strings are in the run's arena. */
struct leading {
    struct include_closure closure; /* of all the layers so far */
    const char **macros;  /* as -D flags: the job's own, and those of generated files that hold nothing else */
    struct text text;     /* of the present layer */
    const char **defined; /* the macros that it defines or undefines itself */
    bool is_api_only;     /* a file's directives end at its first header that is an op's or a case's own */
};

/* If the generated file holds only macros, adds them to `macros`. */
bool leading_take_macros(struct leading *leading, const char *name);
/* Adds the file's leading directives. A generated file is followed into the other generated files that it includes, and
 * into the source that it names from a root. */
void leading_add_file(struct leading *leading, const char *name);
/* Adds text that is known to be fit. False if it is not after all. */
bool leading_add_text(struct leading *leading, const char *text);

#endif
