/* shadow.h: follows values that the model cannot vouch for (base/unknown_flags.h), such as what nothing wrote, through
 * a core's registers and its own RAM, byte by byte. One that is only copied or computed with keeps its flags and
 * changes nothing else. One that decides a branch or an address, or is given to the hardware, is said to steer the
 * core: from there on a card may do something else. While a core holds no such value it runs at full speed. A shadow
 * owns the flags of the RAM, and is all zero when new. */
#ifndef LLKFUZZ_ARCH_TILE_SHADOW_H
#define LLKFUZZ_ARCH_TILE_SHADOW_H

#include "arch/hooks/observer.h"
#include "arch/memory/storage.h"
#include "arch/riscv/hart.h"

struct shadow {
    uint8_t steered; /* the flags of all that has steered the core since its start. Its later stores have them too */
    struct shadow_steering {
        enum shadow_use use;
        uint32_t site;
    } first[8]; /* for each bit of `steered` */
    /* The rest is private. Flags lie in a word as the bytes of a value do. */
    bool active;
    uint64_t x[HART_REGISTERS];
    uint64_t loaded, stored; /* by the instruction at hand, within the aligned eight bytes of its access */
    uint32_t unknown_registers, unknown_bytes;
    uint8_t *ram;
};

void shadow_reset(struct shadow *shadow);
void shadow_free(struct shadow *shadow);

struct core;
/* hart_run, for a core whose events are traced. */
enum hart_stop shadow_run(struct core *core, uint32_t *steps_left);
/* For its bus, before a load from L1 whose bytes have these flags. If false, the bus must reply BUS_BLOCKED, and the
 * load is tried again. */
bool shadow_load(struct shadow *shadow, struct noc_span span, uint32_t unknown_flags);
/* For its bus, after a store to L1. */
void shadow_store(const struct shadow *shadow, struct storage *storage, struct noc_span span);

#endif
