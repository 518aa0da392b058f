/* calls.h: descriptions of the programs of generators/kernels/noc/calls.cpp: one transfer function of the dataflow API,
 * one wait, and a use of the buffers. A description is plain data. It does not say whether it is correct: the reference
 * oracle works that out (oracles/noc/reference.h). */
#ifndef LLKFUZZ_GENERATORS_HANDSHAKE_CALLS_H
#define LLKFUZZ_GENERATORS_HANDSHAKE_CALLS_H

#include "base/chip.h"
#include "base/text.h"
#include "generators/kernels/noc/call_list.h"

/* What --only and `llkfuzz list ops` call them all. */
#define CALLS_NAME "noc_api"
#define CALLS_SUMMARY "each transfer function of the dataflow API, with each wait that covers it"

extern const struct call_info {
    const char *name;
    enum call_kind kind;
    unsigned traits;
} call_infos[CALL_COUNT];

/* One image of the kernel. */
struct call_build {
    enum chip chip;
    unsigned left_out; /* the traits of the calls that it does not have */
    const char *processor, *defines;
    uint32_t noc;
    /* If not NULL: a header of the tree's, a name that it must hold, and what goes unchecked in a tree without. */
    const char *header, *needs, *otherwise;
};

/* NULL past the last. */
const struct call_build *call_build_at(size_t index);
/* Whether the tensors' programs have this build too: one for each way of making addresses. */
bool call_build_has_tensors(const struct call_build *build);

struct call_case {
    const struct call_build *build;
    enum call call;
    enum call_wait wait;
    unsigned uses; /* a set of enum call_use */
};

/* Whether the build has the call and the wait. */
bool call_exists(const struct call_case *description);
bool call_targets_register(const struct call_case *description);

/* The sender is worker (0, 0). It calls with the buffers `near`, its own, and `far`, on the workers to its right. */
struct call_operands {
    uint32_t bytes, stride;  /* of one call, and from its addresses to the next's */
    uint32_t first_receiver; /* a column */
    uint32_t start;          /* the first call's offset in both buffers */
};

struct call_operands call_operands(const struct call_case *description);
/* As a program case. */
void call_write(const struct call_case *description, struct text *text);

#endif
