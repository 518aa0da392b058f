/* walks.h: tt-metal puts a program's circular buffers and scratchpads one straight after another. So a loop that runs
 * past the end of one goes on in the next, and each of its accesses, taken alone, lies in something that the kernel
 * owns. This follows each statement's accesses to its own L1, and sees it cross. The oracle borrows the windows. */
#ifndef LLKFUZZ_ORACLES_MEMORY_WALKS_H
#define LLKFUZZ_ORACLES_MEMORY_WALKS_H

#include "oracles/memory/windows.h"

struct walks {
    /* All is private. */
    struct index_map index;
    struct statement_walk {
        const struct extent *extent; /* in which it began */
        uint32_t address, step;      /* of its last access, and from the one before */
        bool has_crossed;
    } * of;
};

/* The oracle must be all zero, or have been used before. */
void walks_start(struct walks *walks);
void walks_free(struct walks *walks);
/* For an access that lies in `extent`. Returns the extent that its statement has run out of, or NULL. */
const struct extent *walks_access(struct walks *walks, const struct windows *windows, uint32_t event,
                                  struct noc_span span, bool writes, const struct extent *extent);

#endif
