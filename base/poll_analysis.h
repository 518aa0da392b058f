/* poll_analysis.h: what a core would do if the load in front of it gave some value. The model works it out, and the
 * oracles reason from it. Plain data. */
#ifndef LLKFUZZ_BASE_POLL_ANALYSIS_H
#define LLKFUZZ_BASE_POLL_ANALYSIS_H

#include "base/noc_trace.h"

/* Enough for a loop that polls two words for each core of the grid. */
enum { POLL_ANALYSIS_LOADS_MAX = 320 };

enum poll_outcome {
    NOC_PASSES, /* it goes on */
    NOC_SPINS,  /* it comes back to this very state, having changed nothing */
    NOC_COUNTS, /* it keeps coming back to this load, but counts its turns */
};

struct poll_analysis {
    enum poll_outcome outcome;
    int64_t least, most; /* the value plus anything from `least` to `most` would have just the same effect */
    bool used;           /* the value went into a decision or a computation */
    bool fenced;         /* the word's line leaves the core's cache on the way */
    bool leads_to_loop;  /* it goes on, but only to spin on the same word in another state */
    uint32_t load_count;
    struct noc_other_load {
        noc_word word;
        uint32_t pc;
        bool entangled;               /* the first value was still in use */
    } loads[POLL_ANALYSIS_LOADS_MAX]; /* of other words, on the way */
};

#endif
