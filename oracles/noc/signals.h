/* signals.h: the proof that one schedule stands for all. A signal word is settled if, in every schedule,
 *   - its changes commute or are ordered, and
 *   - each wait on it needs one definite set of changes, and goes on in the same way whatever else has landed.
 * Failed polls change nothing, so when a settled word is touched cannot matter, and a wait on it follows only the
 * changes that it needs. A word for which this cannot be shown is contested, and its schedules have to be searched. The
 * proof is checked as the run goes: a change that comes later can still contest an earlier wait.
 * The signals borrow the order, and own the rest. */
#ifndef LLKFUZZ_ORACLES_NOC_SIGNALS_H
#define LLKFUZZ_ORACLES_NOC_SIGNALS_H

#include "base/poll_analysis.h"
#include "oracles/order/noc.h"

struct noc_change {
    uint32_t event;
    bool adds;
    uint32_t operand;
};

/* What the proof has to ask about a waiting core and about other words. */
struct noc_witness {
    void *context;
    /* Valid until the next call. */
    const struct poll_analysis *(*look_ahead)(void *context, uint32_t core, uint32_t value);
    uint32_t (*value)(void *context, noc_word word);
    bool (*is_signal)(void *context, noc_word word);
    bool (*is_contested)(void *context, noc_word word);
    void (*contest)(void *context, noc_word word);
};

struct noc_signals {
    struct noc_order *order;
    struct noc_witness witness;
    /* Of the wait that was last planned: the changes that it follows, as an stb_ds array of events. */
    uint32_t *needed;
    /* The rest is private. */
    struct index_map index;
    struct noc_history *histories;
    struct noc_change *unknown;
    struct noc_claim *planned;
    uint32_t *prerequisites;
};

/* The signals must be all zero, or have been used before. */
void noc_signals_start(struct noc_signals *signals, struct noc_order *order, struct noc_witness witness);
void noc_signals_free(struct noc_signals *signals);

/* Call before the word changes. */
void noc_signals_change(struct noc_signals *signals, uint32_t event, struct noc_update update);
/* Works out what a core that is about to get past its load of `word` follows. True if it could first have gone round
 * its loop without emptying the L1 cache. */
bool noc_signals_plan_wait(struct noc_signals *signals, uint32_t core, noc_word word);
/* The planned wait has happened. */
void noc_signals_commit_wait(struct noc_signals *signals, uint32_t wait);

/* The word's changes so far, in the order that they happened. Returns how many. */
size_t noc_signals_changes(const struct noc_signals *signals, noc_word word, const struct noc_change **changes);

#endif
