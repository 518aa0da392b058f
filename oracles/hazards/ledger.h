/* ledger.h: one run's writes of config and its units' work, in the order in which they happened, so that the last
 * writer of any bit at any moment can be found. `struct ledger ledger = {0}` is an empty one. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_LEDGER_H
#define LLKFUZZ_ORACLES_HAZARDS_LEDGER_H

#include "oracles/hazards/order.h"
#include "oracles/hazards/sighting.h"

struct write {
    struct origin by;
    enum config_route route;
    uint32_t slot, word;
    uint32_t mask, old_value, value;
    bool bypasses_queue;
    bool expanded;    /* from a MOP or a replay */
    bool reads_first; /* the same call loaded the word, so it means to change only some of it */
    uint32_t stamp;   /* its number among the RISC's stores if it bypasses the queue, and else its tick */
    uint32_t push;    /* as in its event */
    uint32_t mutexes; /* that protect it */
    uint32_t earlier; /* one more than the position of the slot's write before; 0 if there is none */
};

struct logged_work {
    struct origin by;
    struct work work;
    struct reading reading;
    uint32_t instruction, tick, push;
    uint32_t writes_before;
};

struct ledger {
    struct write *writes; /* stb_ds arrays */
    struct logged_work *works;
    uint32_t slots[SLOT_COUNT];  /* the present values */
    uint32_t latest[SLOT_COUNT]; /* as `earlier` */
};

void ledger_clear(struct ledger *ledger);
void ledger_free(struct ledger *ledger);
/* The write stays where it is until the next is added. */
const struct write *ledger_add_write(struct ledger *ledger, struct write write);

/* The last of the first `count` writes that covered any of the bits; NULL if none did. */
const struct write *ledger_writer(const struct ledger *ledger, uint32_t slot, uint32_t mask, size_t count);

static inline const struct write *ledger_earlier(const struct ledger *ledger, const struct write *write)
{
    return write->earlier ? &ledger->writes[write->earlier - 1] : NULL;
}

/* Whether whoever has the clock is sure to see the write. */
static inline bool write_precedes(const struct write *write, const struct clock *clock)
{
    const struct progress *writer = &clock->of[write->by.thread];
    return (write->bypasses_queue ? writer->landed : writer->passed) >= write->stamp;
}

static inline bool write_is_whole(const struct write *write)
{
    return write->mask == UINT32_MAX && write->route != ROUTE_CFGSHIFTMASK && !write->reads_first;
}

const char *route_name(enum config_route route);

#endif
