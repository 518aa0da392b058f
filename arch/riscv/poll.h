/* poll.h: tells when a RISC-V core is in a polling loop that makes no progress. A watch is shown each load that has no
 * side effect, and is reset by everything else that the core does outside its own RAM. If the core then comes back to a
 * load with the same registers and RAM, it will go round for ever unless one of the words that it read on the way
 * changes. A loop that counts its turns is making progress. A watch is plain data, one for each core; all zero is
 * reset. */
#ifndef LLKFUZZ_ARCH_RISCV_POLL_H
#define LLKFUZZ_ARCH_RISCV_POLL_H

#include "arch/riscv/hart.h"

/* A loop with more loads to a turn is never reported, and runs out of steps. */
enum { POLL_LOADS_MAX = 64 };

struct poll_load {
    uint32_t pc, address, size_bytes, value;
};

struct poll_watch {
    uint32_t loads_left; /* until the anchor moves on; zero if there is none */
    uint32_t window;     /* doubles with each move, so that a loop of any length comes to fit */
    uint32_t anchor_pc;
    uint32_t anchor_x[HART_REGISTERS];
    uint32_t confirming; /* the registers have repeated; `digest` and `loads` are those of the turn since */
    uint64_t digest[2];
    uint32_t load_count, unused;
    struct poll_load loads[POLL_LOADS_MAX];
};

static inline void poll_watch_reset(struct poll_watch *watch)
{
    watch->loads_left = 0;
    watch->window = 0;
}

/* Call from the bus's `load`, with the value about to be returned. True means that the hart is spinning, which shows
 * by about its fourth turn: reply BUS_BLOCKED, and run the hart again once any of `watch->loads` would read another
 * value (it may already). They stay valid until the next call, which starts afresh. */
bool poll_watch_spins(struct poll_watch *watch, const struct hart *hart, struct poll_load load);

#endif
