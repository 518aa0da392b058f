/* ownership.h: holds each access of a kernel against the map. A stray write is a fault at once. A stray read gives its
 * bytes a mark (base/unknown_flags.h), which the machine carries with them, and is only a warning until a value with
 * that mark steers a core or is left in an output. The oracle borrows the faults, and owns the rest. */
#ifndef LLKFUZZ_ORACLES_MEMORY_OWNERSHIP_H
#define LLKFUZZ_ORACLES_MEMORY_OWNERSHIP_H

#include "oracles/memory/faults.h"

struct ownership {
    struct memory_faults *faults;
    bool met_unchecked; /* an access lay in an EXTENT_UNCHECKED */
    /* The rest is private. */
    uint32_t marks_given;
    struct index_map writers;    /* by statement, and then whether to an output or an input: a place in `writes` */
    struct memory_fault *writes; /* the first of each, as the fault that it would be */
};

/* The oracle must be all zero, or have been used before. */
void ownership_start(struct ownership *ownership, struct memory_faults *faults);
void ownership_free(struct ownership *ownership);

/* Returns the fault that stands for the access, or NULL if it is sound. */
struct memory_fault *ownership_access(struct ownership *ownership, uint32_t event, struct noc_span span, bool writes,
                                      struct map_place place);
/* The mark for the bytes of a stray read. */
uint8_t ownership_mark(struct ownership *ownership, struct memory_fault *read);
/* A value with these marks is used by the event `user`. Returns a read that this makes an error, or NULL. */
struct memory_fault *ownership_use(struct ownership *ownership, uint8_t unknown_flags, enum value_use use,
                                   uint32_t user);

#endif
