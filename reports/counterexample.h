/* counterexample.h: the few events of a failing schedule that explain it, in order, as data that text and diagrams can
 * both be made from. The strings belong to whoever made the counterexample. */
#ifndef LLKFUZZ_REPORTS_COUNTEREXAMPLE_H
#define LLKFUZZ_REPORTS_COUNTEREXAMPLE_H

#include <stdint.h>

#include "base/text.h"
#include "oracles/finding.h"

struct noc_step {
    uint32_t time;       /* its place in the schedule */
    const char *actor;   /* "BRISC (0, 0)", or "the host"; for a stage, whoever issued it */
    const char *reaches; /* for a stage, the core or the memory where it comes about; else NULL */
    const char *action;  /* "waits on semaphore 'ready' and sees 1" */
    struct place place;
    bool at_fault; /* one of the events that the finding is about */
};

/* The cores that are stuck at one place. */
struct noc_hang {
    const char *first, *actors; /* "NCRISC (1, 0)", and the list of them all */
    struct place place;
    const char *object, *wanted; /* "semaphore 'ready'", "at least 3" */
    uint32_t held;
    const char *whom;      /* who has signalled it, and who has not */
    const char *waits_for; /* instead of those four, for a wait inside a coprocessor: "SrcA to be filled" */
};

/* The lists are stb_ds arrays. */
struct counterexample {
    const char *parameters;
    struct noc_step *steps;
    struct noc_hang *hangs;
};

/* Gives the finding its evidence and its steps, in `arena`. */
void counterexample_attach(const struct counterexample *counterexample, struct finding *finding, struct arena *arena);

#endif
