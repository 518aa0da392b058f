/* violation.h: what went wrong in one schedule, in terms of its trace, and which hardware rule explains it. The verdict
 * and the remedy come from the kinds of event and from how they are ordered, never from the source text. Troubles are
 * plain data with static strings, and mean nothing without their trace. */
#ifndef LLKFUZZ_ORACLES_NOC_VIOLATION_H
#define LLKFUZZ_ORACLES_NOC_VIOLATION_H

#include "base/outcome.h"
#include "oracles/finding.h"
#include "oracles/noc/races.h"
#include "oracles/noc/signals.h"

struct noc_violation {
    enum verdict verdict;
    const char *rule; /* NULL for something that the model cannot judge */
    const char *what, *fix;
    uint32_t event;  /* where to look first */
    uint32_t other;  /* the other party, or INDEX_NONE */
    uint32_t signal; /* the signal that should have ordered the two, or INDEX_NONE */
    struct noc_span span;
    bool follows_from_others; /* it is a wait that nothing ends, and culprit.h tells why */
};

/* A core that waits for ever. Its event is the load that it cannot get past, with the value that it sees. */
struct noc_stuck {
    uint32_t event;
    bool stale;        /* the word would let it pass, but it reads an old cache line */
    bool has_expected; /* whether a value was found that would let it pass */
    bool at_least;     /* and so would larger ones */
    uint32_t expected;
    const char *waits_for; /* for a compute thread that waits inside its coprocessor, and has no load; else NULL */
    bool follows;          /* another thread of that coprocessor waits for a word, which is the likelier cause */
    enum noc_awaited awaited;
    bool is_passed_over; /* the other thread has waited for a further section of Dest without handing this one on */
};

struct noc_violation noc_race_violation(const struct noc_order *order, const struct noc_race *race);
/* For an stb_ds array of all that are stuck. It names the wait that is most likely the cause of the others. */
struct noc_violation noc_deadlock_violation(const struct noc_signals *signals, const struct noc_stuck *stuck);
/* A poll that does not empty Blackhole's L1 cache, on a core that has the cache off. */
struct noc_violation noc_unfenced_violation(uint32_t wait, uint32_t signal, struct noc_span span);
/* Whether the transfer can still be in flight when the `exit_count` kernels that answer for it have returned. In the
 * dynamic NoC mode those are all of the worker's. */
bool noc_exit_violation(const struct noc_order *order, uint32_t transfer, const uint32_t *exits, uint32_t exit_count,
                        bool dynamic, struct noc_violation *violation);
struct noc_violation noc_open_link_violation(uint32_t issue, struct noc_span span);
struct noc_violation noc_assert_violation(uint32_t exit, struct noc_span span);
/* A load of what an atomic returned: before the answer is certain to be there, or through Quasar's cache. */
struct noc_violation noc_early_result_violation(uint32_t load, uint32_t ack, struct noc_span span);
struct noc_violation noc_cached_result_violation(uint32_t load, struct noc_span span);

#endif
