/* watch.h: follows one run of a sequence, and applies the rules of reconfig-stall and cfg-word-overlap to each event.
 * It logs the run's writes to config, for the leaked-state check to compare. A watch borrows its fields and its
 * statistics, and is used again for each run. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_WATCH_H
#define LLKFUZZ_ORACLES_HAZARDS_WATCH_H

#include "oracles/hazards/dest.h"
#include "oracles/hazards/site_stats.h"

/* What a thread has waited for within its present call of the library. */
struct call_guards {
    uint32_t call;
    struct guard of_unit[UNIT_COUNT], last;
    unsigned drained, rearmed; /* sets of units */
    bool scalar_wait;
    struct guard sync, handshake;
};

/* The latest work of one kind. */
struct recent_work {
    uint32_t position; /* in the log */
    struct reading reading;
    enum thread thread;
};

struct watch {
    struct fields *fields;
    struct site_stats *site_stats; /* may be NULL */
    bool strict;
    bool forgets;            /* the log keeps only what these rules need, so that a long kernel takes little memory */
    struct dest_users *dest; /* borrowed; NULL unless the threads tell one another of Dest only as the library does */
    struct config_write_log write_log;
    struct clocks clocks;
    struct hazard_violation *violations; /* stb_ds array, as are the lists below */
    struct origin *syncs;                /* each time that a RISC blocked on its queue */
    struct recent_work *recent[UNIT_COUNT];
    uint32_t *unsettled[UNIT_COUNT]; /* positions of writes that the unit's thread is not yet sure to see */
    struct wiped_field *wiped;       /* not yet read */
    struct watch_thread {
        struct origin wait_origin;
        struct origin heard_in[32]; /* by call: where it last polled a semaphore or read a mailbox */
        struct call_guards in_queue, in_risc;
        uint32_t mutexes;
        uint32_t slow_write; /* one more than the position of its latest that takes two cycles */
        uint32_t loaded_slot, loaded_call;
        uint32_t release_tick[2], valid_tick[2]; /* of each source; 0 if its bank is not known to be valid */
        struct origin valid_wait[2];
    } threads[THREAD_COUNT];
};

struct watch *watch_new(struct fields *fields, struct site_stats *site_stats, bool strict);
void watch_free(struct watch *watch);

/* Before each kernel. `fresh` is for a sequence's first. */
void watch_begin(struct watch *watch, bool fresh);
/* EVENT_WAIT_OVER needs no origin. */
void watch_see(struct watch *watch, const struct event *event, struct origin origin);
/* After a sequence that finished. The set has a bit for each step that left out its uninit. */
void watch_end(struct watch *watch, unsigned steps_without_uninit);

#endif
