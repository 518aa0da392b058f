/* culprit.h: the root of a hang. Each stuck kernel waits for one that could give it pages, room, a signal, an operand
 * or a section of Dest. Following those waits leads to a kernel that has returned, to a wait that nobody can end, or
 * round a cycle. Who could give is learnt from what the kernels have done in the trace, and is a guess where nobody has
 * yet touched the thing. Plain data that means nothing without its trace. */
#ifndef LLKFUZZ_ORACLES_NOC_CULPRIT_H
#define LLKFUZZ_ORACLES_NOC_CULPRIT_H

#include "arch/noc/grid.h"
#include "oracles/noc/violation.h"

/* One of the machine's cores. A compute thread's Tensix queue is a core of its own, which acts for its RISC. */
struct hang_core {
    uint32_t worker, kernel;
    uint32_t risc;      /* itself, unless it is a queue */
    enum thread thread; /* THREAD_COUNT for a data-movement core */
    bool ended;
};

struct hang_buffer {
    uint32_t address, pages; /* no pages if the worker has no such circular buffer */
};

struct hang {
    const struct noc_grid *grid;
    const struct noc_signals *signals;
    const struct noc_stuck *stuck; /* stb_ds array */
    const struct hang_core *cores;
    uint32_t core_count;
    struct hang_buffer (*buffer)(const void *context, uint32_t worker, uint32_t index);
    const void *context;
};

/* From the least sure to the most. */
enum culprit_kind {
    CULPRIT_NOBODY,        /* nothing shows who should give */
    CULPRIT_GUESSED,       /* the likeliest giver has returned, or waits in turn, and has never given this */
    CULPRIT_CYCLE,         /* each of the links waits for the next */
    CULPRIT_NOT_PUSHED,    /* likewise, and the giver has reserved pages and gone on to another wait */
    CULPRIT_SKIPPED,       /* likewise, and the giver has gone round its loop without the push or pop */
    CULPRIT_RETURNED,      /* the giver has */
    CULPRIT_NOT_HANDED_ON, /* the giver went on to another section of Dest, and kept this one */
    CULPRIT_TOO_MANY,      /* the wait is for more pages than its buffer holds */
};

/* A wait, and who could end it. */
struct hang_link {
    const struct noc_stuck *stuck;
    uint32_t giver; /* a RISC, or INDEX_NONE */
    uint32_t last;  /* the event in which the giver last had to do with it, or INDEX_NONE */
    bool guessed;
    /* For a wait on a circular buffer. `awaited` is how many pages, or free pages, would end it; 0 if unknown. */
    bool on_buffer, for_room;
    uint32_t buffer, pages, pushed, popped, awaited;
};

enum { CULPRIT_LINKS_MAX = 16 };

struct culprit_chain {
    enum culprit_kind kind;
    struct hang_link links[CULPRIT_LINKS_MAX]; /* the first is the root; a cycle goes on from it */
    uint32_t link_count;
};

/* `first` is the stuck wait to start from. Another is taken only if it leads to a surer root. */
struct culprit_chain culprit_find(const struct hang *hang, const struct noc_stuck *first);

#endif
