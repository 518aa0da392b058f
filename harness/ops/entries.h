/* entries.h: LLK case files, taken apart into the configurations of each op on each chip. The entries borrow the
 * documents and the chip contexts. */
#ifndef LLKFUZZ_HARNESS_OPS_ENTRIES_H
#define LLKFUZZ_HARNESS_OPS_ENTRIES_H

#include "harness/ops/chip_context.h"

/* One item of a case's `ops`, on one chip. */
struct entry {
    const struct node *root, *node;
    const struct chip_context *chip_context;
    const struct op *op;
    struct config *configs; /* stb_ds array */
    axis_set given;
};

struct entries {
    struct entry *items; /* stb_ds array, by file, then chip, then place in the file */
    struct chip_context chip_contexts[CHIP_COUNT];
};

/* The chips are those of --arch, else the case's, else all that have its ops. An axis that a case leaves out takes the
 * plainest value that breaks no further rule. Mistakes and sizes past the limits are found before any work is done. */
bool entries_read(struct entries *entries, struct session *session, const struct node *const *roots, size_t count,
                  struct error *error);
void entries_free(struct entries *entries);
/* The position after the entries from `first` on that are of one file and chip. */
size_t entries_end_of_case(const struct entries *entries, size_t first);

#endif
