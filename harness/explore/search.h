/* search.h: the schedules of one program. One trial covers them all if no signal proves contested. Otherwise a few
 * extreme schedules come first, since they find most faults; then every order of the moves, depth first, passing over
 * states already seen; and if the budget ends before that does, random priorities. The result depends only on the setup
 * and the options. */
#ifndef LLKFUZZ_HARNESS_EXPLORE_SEARCH_H
#define LLKFUZZ_HARNESS_EXPLORE_SEARCH_H

#include "harness/explore/trial.h"

/* In units of about one instruction's work. */
#define SEARCH_DEFAULT_BUDGET 1000000000U

/* All that replays a trial. The lists are stb_ds arrays. */
struct noc_schedule {
    struct noc_word_role *roles;
    uint32_t *picks; /* one wherever there were several moves; 0 after the last */
};

struct search_options {
    uint64_t seed, budget;
    bool naive;                       /* every signal is contested */
    bool keep_going;                  /* search on after an error */
    const struct noc_schedule *first; /* to try before any other; may be NULL */
    /* Shown each trial that can be trusted. Both are borrowed for the call. */
    void (*visit)(void *context, const struct noc_trial *trial, const struct noc_schedule *schedule);
    void *context;
    bool once;         /* run only the default schedule */
    bool only_first;   /* run only that one */
    const bool *fails; /* if not NULL, `visit` sets it at an error that counts, and other errors are passed over */
};

struct search_result {
    bool failed;     /* some schedule has an error */
    bool exhaustive; /* every schedule was covered */
    bool replayed;   /* the error is that of the schedule given */
    size_t trials, contested;
    uint64_t spent;      /* of the budget */
    const char *cut;     /* a bound that one schedule passed, so that nothing can be said; or NULL */
    const char *sampled; /* why the search is not exhaustive, if it found no error; or NULL */
};

/* Ends early, with `cut` set, if the user interrupts. */
struct search_result noc_search(const struct noc_setup *setup, const struct search_options *options);

#endif
