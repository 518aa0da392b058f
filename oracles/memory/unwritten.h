/* unwritten.h: data that nothing wrote. The machine carries its mark (base/unknown_flags.h) through transfers, cores
 * and the coprocessor. It may be copied and computed with, as a tile's padding is. It is a fault once it steers a core,
 * or is left in an element of an output; and so is an element that nothing writes. The oracle borrows the others. */
#ifndef LLKFUZZ_ORACLES_MEMORY_UNWRITTEN_H
#define LLKFUZZ_ORACLES_MEMORY_UNWRITTEN_H

#include "oracles/memory/ownership.h"

struct unwritten_witness {
    void *context;
    /* Returns all the marks in the span, and gives those of each byte unless `unknown_flags` is NULL. */
    uint8_t (*flags)(void *context, struct noc_span span, uint8_t *unknown_flags);
    /* Sets the flag of each byte that is padding. False if it is not known which bytes are elements. */
    bool (*padding)(void *context, uint32_t region, struct noc_span span, bool *padding);
};

struct unwritten {
    struct ownership *ownership;
    const struct noc_races *races;
    struct unwritten_witness witness;
    bool has_unjudged_output; /* one holds such data, and its padding is not known */
    /* The rest is private. */
    struct index_map writers; /* by region: the latest event that wrote in it */
    struct index_map setters; /* the events that changed a signal which nothing had set */
    struct unwritten_step {
        uint32_t event;
        struct noc_span span;
        bool writes;
    } * steps; /* the cores' and the units' reads of marked bytes, and the packers' writes */
};

/* The oracle must be all zero, or have been used before. */
void unwritten_start(struct unwritten *unwritten, struct ownership *ownership, const struct noc_races *races,
                     struct unwritten_witness witness);
void unwritten_free(struct unwritten *unwritten);

/* `extent` may be NULL. */
void unwritten_access(struct unwritten *unwritten, uint32_t event, struct noc_span span, bool writes,
                      const struct extent *extent);
/* An event is about to change a signal; and a wait has gone on because of these changes. */
void unwritten_change(struct unwritten *unwritten, uint32_t event, noc_word word);
void unwritten_wait(struct unwritten *unwritten, uint32_t wait, const uint32_t *needed, size_t count);
void unwritten_steer(struct unwritten *unwritten, uint32_t event, uint8_t unknown_flags, enum value_use use);
/* Once all has landed. `exit` is any kernel's, and stands in for the writer of an output that has none. */
void unwritten_judge_outputs(struct unwritten *unwritten, uint32_t exit);

/* Where the data of a fault came from. */
struct unwritten_origin {
    uint32_t read;        /* the event that first took it from memory; INDEX_NONE if none did */
    uint32_t last;        /* the earliest event that is known to have carried it */
    struct noc_span span; /* that it took */
    bool is_exact;        /* else it went through a computation, whose latest marked operand was followed */
};
struct unwritten_origin unwritten_find_origin(const struct unwritten *unwritten, const struct memory_fault *fault);

#endif
