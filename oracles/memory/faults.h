/* faults.h: what the oracles of this folder find in one schedule: the kinds of fault, each with its rule, verdict and
 * words, and a list that keeps one fault for each kind and statement. The list borrows the trace and the map. */
#ifndef LLKFUZZ_ORACLES_MEMORY_FAULTS_H
#define LLKFUZZ_ORACLES_MEMORY_FAULTS_H

#include "oracles/memory/map.h"
#include "oracles/noc/violation.h"

enum memory_fault_kind {
    /* Of an access. A read is only a warning until something uses its bytes. */
    STRAY_OVERRUN,
    STRAY_UNOWNED,
    STRAY_INTO_INPUT,
    STRAY_MULTICAST,
    STRAY_ARGUMENT,
    STRAY_SEMAPHORE,
    STRAY_FIRMWARE,
    STRAY_NOT_RESERVED,
    STRAY_NOT_AWAITED,
    /* Of a circular buffer's window. The last three are harmless in every schedule of this run. */
    PUSH_PAST_RESERVED,
    POP_PAST_PUSHED,
    PUSH_UNRESERVED,
    POP_UNAWAITED,
    READ_UNAWAITED,
    STACK_OVERFLOW,
    STACK_TOO_DEEP,
    /* Of what nothing wrote. */
    UNWRITTEN_STEERS,
    UNWRITTEN_POLLED,
    UNWRITTEN_IN_OUTPUT,
    OUTPUT_NOT_WRITTEN,
};

/* What a value does, that must be a sound one. */
enum value_use { VALUE_UNUSED, VALUE_IN_BRANCH, VALUE_IN_ADDRESS, VALUE_IN_HARDWARE, VALUE_IN_OUTPUT };

struct memory_fault {
    enum memory_fault_kind kind;
    uint32_t event;
    struct noc_span span;  /* the whole access, a circular buffer's count, or the first bytes at fault of an output */
    struct noc_span stray; /* of an access, as in its place */
    uint32_t region;       /* of the extent that it overruns or lies in, or INDEX_NONE */
    bool reads;            /* and takes bytes that get a mark */
    /* A circular buffer's pages: those moved or reached, and those allowed. Or bytes: of the stack, and of the room for
     * it; at fault in an output, and 0; or 0, and those of the extent that is overrun. */
    uint32_t count, allowed;
    uint32_t cb;
    enum value_use use;
    uint32_t user;           /* the event of that use, if it is another; or INDEX_NONE */
    struct noc_span reached; /* the bytes of an output that a stray read's value came to */
    uint32_t reached_region;
    uint8_t mark; /* that a stray read gives its bytes */
};

struct memory_faults {
    const struct noc_trace *trace;
    const struct memory_map *map;
    struct memory_fault *list; /* stb_ds array */
    struct index_map seen;     /* private */
};

/* The faults must be all zero, or have been used before. */
void memory_faults_start(struct memory_faults *faults, const struct noc_trace *trace, const struct memory_map *map);
void memory_faults_free(struct memory_faults *faults);
/* Returns the one that the list has of that kind and statement, which is valid until the next is added. */
struct memory_fault *memory_faults_add(struct memory_faults *faults, struct memory_fault fault);
/* The same for all runs of one statement, on whichever worker. */
uint64_t memory_faults_statement(const struct memory_faults *faults, uint32_t event);

struct noc_violation memory_fault_violation(const struct memory_fault *fault);
/* NULL if the violation is none of theirs. */
const struct memory_fault *memory_faults_find(const struct memory_faults *faults,
                                              const struct noc_violation *violation);

#endif
