/* dest.h: DEST_NOT_DRAINED. Two units that use the same rows of Dest must be ordered by a drain of the first, unless
 * the hardware holds the second back by itself. `struct dest_users users = {0}` is empty; plain data. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_DEST_H
#define LLKFUZZ_ORACLES_HAZARDS_DEST_H

#include "oracles/hazards/config_write_log.h"

enum { DEST_BLOCK_ROWS = 8, DEST_BLOCKS = 1024 / DEST_BLOCK_ROWS };

struct dest_users {
    unsigned count;
    /* One thread's work on one unit. */
    struct dest_user {
        enum thread thread;
        enum unit unit;
        uint32_t tick;                /* of its latest work on Dest */
        uint32_t latest[DEST_BLOCKS]; /* one more than the work's position in the write log; 0 if there is none */
    } users[THREAD_COUNT * UNIT_COUNT];
    struct origin handovers[THREAD_COUNT]; /* where each thread's queue last passed a semaphore or a bank of Dest on */
    uint32_t handover_ticks[THREAD_COUNT];
};

void dest_begin(struct dest_users *users);
void dest_see_handover(struct dest_users *users, struct origin origin, uint32_t tick);
/* Takes in the write log's latest work, which has this clock. False, with a violation, if it may meet earlier work. */
bool dest_see_work(struct dest_users *users, const struct config_write_log *write_log, const struct clock *clock,
                   struct hazard_violation *violation);

#endif
