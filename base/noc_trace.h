/* noc_trace.h: what happened in one schedule of a program: the accesses of its cores, and the stages of its transfers.
 * The model writes a trace, and oracles and reports read it. Everything refers to everything else by index. A core's
 * events have rising indices; a transfer's stages get theirs when it is issued, and `time` says when each came about.
 * The arrays are stb_ds's, and belong to whoever made the trace. */
#ifndef LLKFUZZ_BASE_NOC_TRACE_H
#define LLKFUZZ_BASE_NOC_TRACE_H

#include <stdbool.h>

#include "base/index_map.h"

/* A memory is a worker tile's address space or a DRAM channel. Each chip has NOC_CHIP_MEMORIES numbers: first its
 * workers, row by row over the logical grid, and from NOC_FIRST_DRAM on its channels. */
enum { NOC_WORKERS_MAX = 256, NOC_FIRST_DRAM = NOC_WORKERS_MAX, NOC_CHIP_MEMORIES = 2 * NOC_WORKERS_MAX };
#define NOC_FIRST_REGISTER 0xFF000000U

static inline uint32_t noc_memory(uint32_t chip, uint32_t on_chip)
{
    return chip * NOC_CHIP_MEMORIES + on_chip;
}

static inline uint32_t noc_chip_of(uint32_t memory)
{
    return memory / NOC_CHIP_MEMORIES;
}

/* The memory's number on its own chip, which is what arch/noc/grid.h takes and gives. */
static inline uint32_t noc_on_chip(uint32_t memory)
{
    return memory % NOC_CHIP_MEMORIES;
}

static inline bool noc_is_dram(uint32_t memory)
{
    return noc_on_chip(memory) >= NOC_FIRST_DRAM;
}

struct noc_span {
    uint32_t memory, address, size;
};

/* An aligned 32-bit word of some memory. */
typedef uint64_t noc_word;

static inline noc_word noc_word_at(uint32_t memory, uint32_t address)
{
    return (uint64_t)memory << 32 | (address & ~3U);
}

static inline struct noc_span noc_word_span(noc_word word)
{
    return (struct noc_span){(uint32_t)(word >> 32), (uint32_t)word, 4};
}

static inline bool noc_spans_overlap(struct noc_span a, struct noc_span b)
{
    return a.memory == b.memory && (uint64_t)a.address + a.size > b.address && (uint64_t)b.address + b.size > a.address;
}

/* An instruction and the calls that led to it, innermost first; unused places are 0. */
enum { NOC_SITE_DEPTH = 8 };
struct noc_site {
    uint32_t pcs[NOC_SITE_DEPTH];
};

enum noc_event_kind {
    NOC_LOAD,  /* of data */
    NOC_STORE, /* of data or of a signal */
    NOC_WAIT,  /* a load of a signal, after which the core went on */
    NOC_ISSUE,
    NOC_EXIT,
    NOC_MISUSE, /* of a coprocessor */
    NOC_HOST,   /* the host sets a word between launches */
    NOC_FLUSH,  /* of lines of Quasar's cache */
    NOC_DISCARD,
    NOC_STEER, /* a value that nothing wrote, or that a stray read gave, decides what a core does */
    /* The stages of a transfer. */
    NOC_SENT,    /* the request counts as sent */
    NOC_FETCH,   /* the source is read */
    NOC_LAND,    /* bytes reach one receiver */
    NOC_APPLY,   /* an atomic acts on one receiver */
    NOC_ARRIVED, /* every piece of a packet that lands in pieces is there */
    NOC_ACK,     /* one receiver's answer reaches the sender's counters */
};

#define NOC_EVERY_RECEIVER UINT8_MAX

struct noc_event {
    uint8_t kind;      /* enum noc_event_kind */
    uint8_t receiver;  /* a stage's place among the transfer's receivers, or NOC_EVERY_RECEIVER */
    uint16_t core;     /* that did it, or issued it; the number of cores for the host */
    uint32_t transfer; /* INDEX_NONE for an event that belongs to none */
    uint32_t site;     /* INDEX_NONE for the host */
    uint32_t time;     /* from 1; 0 for a stage that has not come about */
    struct noc_span span;
    uint32_t value;                    /* of a signal, once the event is over */
    uint32_t first_cause, cause_count; /* in `causes`: the stages that the hardware completes before this one */
    bool cached;                       /* a core's access through Quasar's cache */
};

static inline bool noc_is_stage(const struct noc_event *event)
{
    return event->kind >= NOC_SENT;
}

/* The last two stay in their worker, and have one stage: an unpacker's NOC_FETCH, or a packer's NOC_LAND. */
enum noc_transfer_kind { NOC_READ, NOC_WRITE, NOC_ATOMIC, NOC_UNPACK, NOC_PACK };

struct noc_transfer {
    enum noc_transfer_kind kind;
    uint8_t noc, vc, trid, buffer;
    bool posted, multicast, linked;
    bool immediate;   /* an inline write: its data is in the request */
    bool to_register; /* its far end is not memory */
    uint8_t hart;     /* on Quasar the issuer's, whose counts it moves; else 0 */
    uint32_t answers; /* that Quasar's hardware is told to expect */
    uint32_t issue;   /* its stages follow this event */
    uint32_t stage_count, receiver_count;
    uint32_t channel;   /* the same for transfers that share interface, virtual channel and destination */
    uint32_t first_hop; /* the same for those that leave in order: a channel's, and others by N-ORD-9 */
};

static inline bool noc_is_local(const struct noc_transfer *transfer)
{
    return transfer->kind >= NOC_UNPACK;
}

/* Whether `first` takes effect at a receiver before `second`, which follows it on one channel (N-ORD-3, N-ORD-6). */
static inline bool noc_effects_ordered(const struct noc_transfer *first, const struct noc_transfer *second, bool strict)
{
    if (first->kind == NOC_READ) {
        return first->linked || (second->kind == NOC_READ && (first->to_register || second->to_register));
    }
    if (first->kind == NOC_ATOMIC) {
        return second->kind == NOC_ATOMIC && !first->posted;
    }
    if (second->kind != NOC_WRITE) {
        return second->kind == NOC_READ;
    }
    return first->to_register ? second->to_register : !second->to_register && !strict;
}

/* A change to one word. */
struct noc_update {
    noc_word word;
    bool adds;
    uint32_t operand; /* the addend, or the new value */
};

/* A wait that went on because of a signal. */
struct noc_release {
    uint32_t signal, wait;
};

/* What a compute thread waits for inside its coprocessor. */
enum noc_awaited { AWAITS_OTHER, AWAITS_OPERAND, AWAITS_FREE_SOURCE, AWAITS_FILLED_DEST, AWAITS_FREE_DEST };

struct noc_trace {
    struct noc_event *events;
    struct noc_transfer *transfers;
    struct noc_site *sites;
    uint32_t *causes;
    struct noc_release *releases;
};

#endif
