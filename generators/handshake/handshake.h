/* handshake.h: descriptions of NoC protocols, drawn from a choice sequence and written out as program cases for
 * generators/kernels/noc/handshakes.cpp. A description is plain data. It does not say whether it is correct: the
 * reference oracle works that out (oracles/noc/reference.h). */
#ifndef LLKFUZZ_GENERATORS_HANDSHAKE_HANDSHAKE_H
#define LLKFUZZ_GENERATORS_HANDSHAKE_HANDSHAKE_H

#include "arch/noc/grid.h"
#include "base/text.h"
#include "generators/choice.h"
#include "generators/kernels/noc/arguments.h"

enum handshake_protocol {
    PROTOCOL_MULTICAST,
    PROTOCOL_MULTICAST_2D,
    PROTOCOL_GATHER,
    PROTOCOL_BARRIER,
    PROTOCOL_RING,
    PROTOCOL_PIPELINE,
    PROTOCOL_COUNT,
};

extern const struct handshake_protocol_info {
    const char *name, *summary;
    bool multicasts_data; /* and otherwise sends it to one core */
    bool shares_counter;  /* many cores announce their data by adding to one counter, and are released by a multicast */
} handshake_protocols[PROTOCOL_COUNT];

enum handshake_mistake {
    MISTAKE_EARLY_SIGNAL,
    MISTAKE_WRONG_COUNTER,
    MISTAKE_UNBALANCED,
    MISTAKE_FAN_OUT,
    MISTAKE_EARLY_REUSE,
    MISTAKE_EARLY_USE_OF_READ,
    MISTAKE_IN_FLIGHT_AT_EXIT,
    MISTAKE_STALE_POLL,
    MISTAKE_STALE_DATA,
    MISTAKE_UNFLUSHED_DATA,
    MISTAKE_COUNT,
};

extern const char *const handshake_mistake_names[MISTAKE_COUNT];

#define HANDSHAKE_AS_MEMBER(name) uint32_t name;

struct handshake {
    enum chip chip;
    enum handshake_protocol protocol;
    struct noc_xy corner, size; /* of the rectangle of cores that take part; it holds at least two */
    /* The one that sends a multicast or collects a gather. It is the rectangle's first core unless it is `apart`, and
     * then the rectangle may hold only one. */
    bool apart;
    struct noc_xy hub;
    bool objects; /* the API's form */
    uint32_t noc; /* on Quasar, which of two cores */
    bool dynamic_noc, l1_cache;
    uint32_t launches;
    HANDSHAKE_OPTIONS(HANDSHAKE_AS_MEMBER)
};

/* A handshake that is meant to be correct, on the strict reading too if that is asked for. */
struct handshake handshake_draw(struct choices *choices, enum chip chip, enum handshake_protocol protocol, bool strict);
/* Spreads it over the whole grid. */
void handshake_fill_grid(struct handshake *handshake);
/* Puts one mistake into a correct handshake. False if its protocol or its chip has no such mistake. */
bool handshake_spoil(struct handshake *handshake, enum handshake_mistake mistake, struct choices *choices);

/* How many cores there are besides the hub, or in one row or column of a 2D multicast if that is fewer. */
uint32_t handshake_peers(const struct handshake *handshake);
/* As a program case. */
void handshake_write(const struct handshake *handshake, struct text *text);

#endif
