/* network.h: the transfers on the NoCs. A request becomes stages (source read, sent, landed, acknowledged), each of
 * which waits only for what the hardware guarantees to come first, and comes about when the scheduler says so. The
 * network knows no instruction set and no register map, so any kind of core can feed it. It owns the trace, and
 * borrows the rest. */
#ifndef LLKFUZZ_ARCH_NOC_NETWORK_H
#define LLKFUZZ_ARCH_NOC_NETWORK_H

#include "arch/hooks/observer.h"
#include "arch/hooks/policy.h"
#include "arch/memory/storage.h"
#include "arch/noc/grid.h"

enum noc_atomic_operation { NOC_INCREMENT, NOC_COMPARE_AND_SWAP, NOC_SWAP };

/* One packet. Its addresses have been checked. */
struct noc_request {
    struct noc_transfer transfer; /* but for `issue`, `stage_count`, `channel` and `first_hop` */
    uint32_t route;               /* tells destinations apart */
    uint32_t near_address, far_address, size;
    uint32_t data; /* of an inline write or an atomic */
    enum noc_atomic_operation operation;
    uint32_t mask, expected;   /* the bits that an atomic changes, and what a compare-and-swap looks for */
    const uint32_t *receivers; /* memories, with the sender's own last if it is one of several */
};

enum { NOC_UPDATES_MAX = 16 };

struct noc_network {
    const struct noc_grid *grid;
    bool strict;
    struct storage *storage;
    const struct system_policy *policy;
    const struct system_observer *observer;
    struct noc_trace trace;    /* unless the observer wants it, only of the transfers that are in flight */
    struct noc_timing *timing; /* NULL unless the run is profiled (timing.h) */
    uint32_t time;
    uint32_t *ready; /* stb_ds array of the stages that have become possible; the caller takes them out */
    /* Set by the observer when it is told of a read: what that takes gets these flags too, but for the part `sound`. */
    struct noc_suspect {
        struct noc_span span, sound;
        uint8_t unknown_flags;
    } suspect;
    /* The rest is private. */
    struct noc_flight *flights;
    struct noc_channel *channels;
    struct noc_waiter *waiters;
    struct noc_progress *progress;
    uint32_t *effects;
    struct index_map channel_index, site_index;
};

/* Forgets the trace, and all that is in flight. */
void noc_network_reset(struct noc_network *network);
void noc_network_free(struct noc_network *network);

/* As storage_flags, for the read that the observer was last told of. */
uint8_t noc_network_read_flags(const struct noc_network *network, struct noc_span span, uint8_t *unknown_flags);
/* As the policy says; with none, whether `first` has come about. */
bool noc_network_precedes(const struct noc_network *network, uint32_t first, uint32_t second);
/* The worker that issued a transfer. */
uint32_t noc_network_sender(const struct noc_network *network, uint32_t transfer);
uint32_t noc_network_site(struct noc_network *network, const struct noc_site *site);
/* Records an event of a core's or of the host's, and returns its index. */
uint32_t noc_network_event(struct noc_network *network, struct noc_event event);
void noc_network_update(struct noc_network *network, uint32_t event, struct noc_update update);
/* What writing `value` to a stream register changes; none if the register is not modelled. */
uint32_t noc_stream_updates(const struct noc_grid *grid, noc_word word, uint32_t value, struct noc_update *updates);

/* The counters that rise as a request is issued from `worker`. Returns how many. */
uint32_t noc_issue_updates(const struct noc_transfer *transfer, uint32_t worker, struct noc_update *updates);
/* The address of the count of Quasar's that a stage of this kind lowers; 0 if there is none. */
uint32_t noc_count_lowered(const struct noc_transfer *transfer, enum noc_event_kind stage);
/* Returns the NOC_ISSUE event. */
uint32_t noc_network_issue(struct noc_network *network, uint32_t core, uint32_t worker, uint32_t site,
                           const struct noc_request *request);
/* Records a unit's access to its own L1, which `transfer.issue`, the newest event, begins and spans. It comes about at
 * once, after the stage `earlier` unless that is INDEX_NONE. Returns its stage. */
uint32_t noc_network_local(struct noc_network *network, struct noc_transfer transfer, uint32_t earlier);
/* The counters and signal words that a ready stage would change. Returns how many. */
uint32_t noc_stage_updates(struct noc_network *network, uint32_t stage, struct noc_update updates[NOC_UPDATES_MAX]);
/* Brings a ready stage about. */
void noc_network_perform(struct noc_network *network, uint32_t stage);

#endif
