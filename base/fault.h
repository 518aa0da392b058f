/* fault.h: something that a program did and that the hardware does not allow, or that the model does not know. A fault
 * has a rule and a place. It has no verdict and no advice: oracles/faults.h gives those. Plain data; the strings are
 * static. */
#ifndef LLKFUZZ_BASE_FAULT_H
#define LLKFUZZ_BASE_FAULT_H

#include "base/chip.h"
#include "base/noc_trace.h"

enum fault_kind {
    FAULT_GAP,        /* an instruction, register or request that the model does not know */
    FAULT_WILD,       /* an access that is unmapped or misaligned, or a request that the NoC cannot carry out */
    FAULT_UNDEFINED,  /* undefined or non-contractual use of the coprocessor */
    FAULT_UNBALANCED, /* every thread finished, with a bank, semaphore, mutex or mailbox not handed back */
    FAULT_STALE_LOAD, /* a config load that an instruction of the same thread may not yet have written */
    FAULT_KIND_COUNT,
};

/* The rule of every gap. */
#define RULE_GAP "T-GAP-1"

struct fault {
    enum fault_kind kind;
    const char *rule;     /* the hardware rule's id (arch/tables/hardware_rules.h); NULL if no such fault happened */
    const char *what;     /* which of the rule's conditions, with no numbers: it is part of a finding's identity */
    enum thread thread;   /* if it is a compute thread's */
    uint32_t pc;          /* of the access, or of the push that led to the instruction */
    uint32_t value;       /* the address or the instruction word */
    struct noc_span span; /* the bytes that it is about; none, in its own tile, for a coprocessor's */
    uint32_t other;       /* an earlier event of the trace that has a part in it, or INDEX_NONE */
    bool minor;           /* nothing reads its result, so it explains nothing else that goes wrong */
    bool stores;          /* the unmapped access is a store */
    bool astray;          /* the gap is a transfer's address, which is neither in a worker's L1 nor in DRAM */
};

/* Any other fault lets its core go on. */
static inline bool fault_stops_core(enum fault_kind kind)
{
    return kind == FAULT_GAP || kind == FAULT_WILD;
}

#endif
