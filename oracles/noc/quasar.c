#include "oracles/noc/quasar.h"

#include <string.h>

#include "base/memory.h"

static const char count_receivers[] =
    "make num_dests the number of workers in the rectangle; the sender counts with loopback, and always for an atomic";

/* What is NULL stays as it is. */
static const struct rewording {
    const char *from, *rule, *what, *fix;
} rewordings[] = {
    {"N-CNT-3", "N-Q-5"},
    {"N-CNT-4", "N-Q-5", NULL, count_receivers},
    {"N-CB-2", "N-Q-7", "a dataflow buffer never has the entries that a kernel waits for",
     "push and pop the same number of entries on every path; a DataflowBuffer's destructor waits until all are popped"},
    {"N-L1-2", "N-Q-10", "a polling loop reads a stale line of the cache for ever",
     "poll the uncached view (add MEM_L1_UNCACHED_BASE, as Semaphore does), or call invalidate_l2_cache_line() inside "
     "the loop"},
    {"N-MEM-1", NULL, NULL, "put a fence between the store and whatever hands the buffer on"},
    {"N-FW-6", NULL, NULL, "end the kernel with a barrier; a flush waits only for writes to leave"},
};

/* Whether the violation is that nothing waited for a transfer whose id the plain waits do not watch. */
static bool escapes_plain_waits(const struct noc_trace *trace, const struct noc_violation *violation)
{
    static const char *const rules[] = {"N-CNT-3", "N-CNT-5", "N-RD-1", "N-ORD-2", "N-ORD-4", "N-FW-6"};
    const uint32_t transfer = trace->events[violation->event].transfer;
    const bool has_id =
        transfer != INDEX_NONE && trace->transfers[transfer].hart != 0 && trace->transfers[transfer].trid != 0;
    for (size_t i = 0; has_id && i < COUNT_OF(rules); i++) {
        if (strcmp(violation->rule, rules[i]) == 0) {
            return true;
        }
    }
    return false;
}

struct noc_violation noc_quasar_violation(const struct noc_trace *trace, struct noc_violation violation)
{
    if (violation.rule == NULL) {
        return violation;
    }
    if (escapes_plain_waits(trace, &violation)) {
        violation.rule = "N-Q-9";
        violation.fix =
            "wait with the transfer's transaction id, or set the id back to 0 before issuing it: an id stays "
            "set, and the plain barriers and flushes watch only id 0";
        return violation;
    }
    for (const struct rewording *row = rewordings; row < rewordings + COUNT_OF(rewordings); row++) {
        if (strcmp(violation.rule, row->from) == 0) {
            violation.rule = row->rule != NULL ? row->rule : violation.rule;
            violation.what = row->what != NULL ? row->what : violation.what;
            violation.fix = row->fix != NULL ? row->fix : violation.fix;
            break;
        }
    }
    return violation;
}

bool noc_miscount_violation(const struct noc_trace *trace, uint32_t transfer, struct noc_violation *violation)
{
    const struct noc_transfer *checked = &trace->transfers[transfer];
    *violation = (struct noc_violation){
        VERDICT_LATENT,
        "N-Q-5",
        "a multicast expects a different number of answers than come, which would hang any later barrier",
        count_receivers,
        checked->issue,
        INDEX_NONE,
        INDEX_NONE,
        trace->events[checked->issue].span};
    return checked->hart != 0 && !checked->posted && checked->answers != checked->receiver_count;
}

struct noc_violation noc_id_left_set_violation(const struct noc_trace *trace, uint32_t exit)
{
    /* The core's last transfer with an id shows best where that was set. */
    uint32_t event = exit;
    for (size_t i = 0; i < arrlenu(trace->transfers); i++) {
        const struct noc_transfer *transfer = &trace->transfers[i];
        event = transfer->trid != 0 && trace->events[transfer->issue].core == trace->events[exit].core ? transfer->issue
                                                                                                       : event;
    }
    return (struct noc_violation){VERDICT_LATENT,
                                  "N-Q-9",
                                  "a transaction id is still set when the kernel returns, so the next kernel's plain "
                                  "barriers would miss its transfers",
                                  "end the kernel with noc_async_read_set_trid(0) and noc_async_write_set_trid(0)",
                                  event,
                                  INDEX_NONE,
                                  INDEX_NONE,
                                  {trace->events[exit].span.memory}};
}
