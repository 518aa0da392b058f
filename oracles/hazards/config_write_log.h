/* config_write_log.h: one run's writes of config and its units' work, in the order in which they happened, so that the
 * last writer of any bit at any moment can be found. `struct config_write_log write_log = {0}` is an empty one. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_CONFIG_WRITE_LOG_H
#define LLKFUZZ_ORACLES_HAZARDS_CONFIG_WRITE_LOG_H

#include "oracles/hazards/clocks.h"
#include "oracles/hazards/violation.h"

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

struct config_write_log {
    struct write *writes; /* stb_ds arrays */
    struct logged_work *works;
    uint32_t slots[SLOT_COUNT];  /* the present values */
    uint32_t latest[SLOT_COUNT]; /* as `earlier` */
};

void config_write_log_clear(struct config_write_log *write_log);
void config_write_log_free(struct config_write_log *write_log);
/* The write stays where it is until the next is added. */
const struct write *config_write_log_add_write(struct config_write_log *write_log, struct write write);

/* The last of the first `count` writes that covered any of the bits; NULL if none did. */
const struct write *config_write_log_writer(const struct config_write_log *write_log, uint32_t slot, uint32_t mask,
                                            size_t count);

static inline const struct write *config_write_log_earlier(const struct config_write_log *write_log,
                                                           const struct write *write)
{
    return write->earlier ? &write_log->writes[write->earlier - 1] : NULL;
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
