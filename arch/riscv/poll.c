/* Brent's cycle search over the states in which a hart makes its loads. Registers are compared first, since they
 * nearly always differ; RAM is hashed only once they repeat, so stores pay nothing for this. */
#include "arch/riscv/poll.h"

#include <string.h>

static void move_anchor(struct poll_watch *watch, const struct hart *hart, uint32_t pc)
{
    if (watch->window < 2 * POLL_LOADS_MAX) {
        watch->window = watch->window == 0 ? 1 : 2 * watch->window;
    }
    watch->loads_left = watch->window;
    watch->anchor_pc = pc;
    memcpy(watch->anchor_x, hart->x, sizeof watch->anchor_x);
    watch->confirming = false;
}

/* The registers are the anchor's. True if the RAM, too, is as it was the last time that they were. */
static bool ends_a_turn(struct poll_watch *watch, const struct hart *hart, struct poll_load load)
{
    uint64_t digest[2];
    hart_digest(hart, digest);
    if (watch->confirming && memcmp(digest, watch->digest, sizeof digest) == 0) {
        return true;
    }
    memcpy(watch->digest, digest, sizeof digest);
    watch->confirming = true;
    watch->loads[0] = load;
    watch->load_count = 1;
    watch->loads_left = watch->window;
    return false;
}

bool poll_watch_spins(struct poll_watch *watch, const struct hart *hart, struct poll_load load)
{
    const bool anchored = watch->loads_left > 0;
    if (anchored && load.pc == watch->anchor_pc && memcmp(hart->x, watch->anchor_x, sizeof watch->anchor_x) == 0) {
        /* A new value means a new turn, whatever the last one did. */
        watch->confirming = watch->confirming && load.value == watch->loads[0].value;
        if (!ends_a_turn(watch, hart, load)) {
            return false;
        }
        poll_watch_reset(watch);
        return true;
    }
    if (!anchored || --watch->loads_left == 0) {
        move_anchor(watch, hart, load.pc);
    } else if (watch->confirming && watch->load_count < POLL_LOADS_MAX) {
        watch->loads[watch->load_count++] = load;
    } else {
        watch->confirming = false;
    }
    return false;
}
