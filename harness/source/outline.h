/* outline.h: a C++ file as far as an edit's impact goes: its functions and macros, the words that each mentions, and
 * hashes that tell whether two versions differ. It is read without preprocessing, so every branch of an #if counts.
 * Comments and the width of white space do not. An outline owns its stb_ds arrays; its strings lie in the caller's
 * arena. */
#ifndef LLKFUZZ_HARNESS_SOURCE_OUTLINE_H
#define LLKFUZZ_HARNESS_SOURCE_OUTLINE_H

#include <stdint.h>

#include "base/memory.h"

/* With asserts off, what an LLK_ASSERT holds is not evaluated. */
enum view { VIEW_ASSERTS_OFF, VIEW_ASSERTS_ON, VIEW_COUNT };

struct outline_part {
    const char *name;
    uint64_t key; /* of the name */
    bool is_macro;
    const char **pastes;         /* the words that a macro can form with ##, as patterns for fnmatch */
    uint64_t hashes[VIEW_COUNT]; /* of a function's body */
    uint64_t *words[VIEW_COUNT]; /* keys; those that count only with asserts on are under that view alone */
};

struct outline {
    /* The first has no name, and stands for all that is in no macro and no function's body. Its hashes also cover the
     * macros, so two versions that agree on them have the same parts in the same order. */
    struct outline_part *parts;
    const char **headers;      /* as source_named_headers gives them */
    bool has_computed_include; /* #include NAME */
};

uint64_t outline_key(const char *word, size_t length);
void outline_read(const char *contents, struct arena *arena, struct outline *outline);
void outline_free(struct outline *outline);

#endif
