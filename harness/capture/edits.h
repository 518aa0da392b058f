/* edits.h: which of the files that a capture's kernels are built from have changed since it was recorded. Files are
 * named as in a build: "tree/ttnn/...", "case/...". `struct edits edits = {0}` knows of none. It owns its strings. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_EDITS_H
#define LLKFUZZ_HARNESS_CAPTURE_EDITS_H

#include "harness/capture/journal.h"
#include "harness/program/kernels.h"

struct edits {
    struct source_hash {
        char *key;
        uint64_t value;
    } * now, *recorded; /* stb_ds maps, in order of first sight */
    size_t stored;      /* how many of `now` are in the journal */
    struct arena arena;
};

/* Takes in the files that a recipe was built from. */
void edits_see_build(struct edits *edits, const struct kernel_recipe *recipe, const struct tree *tree);
/* Adds a JOURNAL_SOURCE for each that has not had one. */
void edits_store(struct edits *edits, struct journal *journal);
/* Takes in the JOURNAL_SOURCE that has just been read. */
void edits_load(struct edits *edits, const struct journal *journal);
void edits_free(struct edits *edits);

/* The first few files that have changed, as a list for a person; NULL if none has. */
const char *edits_since_recording(struct edits *edits, struct arena *arena);
/* Whether every file is known to be as that release has it. That takes a copy of the release in the cache. */
bool edits_match_release(const struct edits *edits, const char *release);

#endif
