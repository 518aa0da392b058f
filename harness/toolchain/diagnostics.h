/* diagnostics.h: the errors in what GCC or clang, its assembler and its linker printed for a compile job. All strings
 * go to the caller's arena. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_DIAGNOSTICS_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_DIAGNOSTICS_H

#include "base/memory.h"
#include "base/place.h"

#define NOWHERE ((struct place){"", 0, ""})

struct diagnostic {
    /* The file is named as in the job ("tree/tt_metal/..."). It and the function are "" where none is named. */
    struct place place;
    const char *words;
    bool is_static_assert;
    unsigned last_line;     /* of a static_assert, after diagnostics_place_assert */
    struct place candidate; /* of the first function that a call did not match, and why; or NOWHERE and "" */
    const char *mismatch;
    const char *missing; /* for a link error, the name of what is undefined, without its scope; else NULL */
    /* stb_ds arrays. The functions that cannot be built because of it, innermost first, as the compiler spells them;
     * and the places that called for them. */
    const char **functions;
    struct place *callers;
};

/* An stb_ds array, in the order printed. If nothing in `messages` reads as an error, its last line is taken for one. */
struct diagnostic *diagnostics_parse(const char *messages, struct arena *arena);
void diagnostics_free(struct diagnostic *diagnostics);
/* Compilers differ in which part of a static_assert they point at. This moves the error to its first line. `path` is
 * where the file really is, or NULL. */
void diagnostics_place_assert(struct diagnostic *error, const char *path);

/* The line that shows a failure to be the machine's and not the sources': a full disk, a killed compiler. Else NULL. */
const char *diagnostics_environment_failure(const char *messages, struct arena *arena);

#endif
