/* shadow.h: follows unknown values (base/unknown_flags.h) through a core's registers and its own RAM, byte by byte. A
 * value that is only copied or computed with keeps its unknown flags and changes nothing else. One that decides a
 * branch or an address, or is given to the hardware, steers the core: from there on a card may do something else. While
 * a core holds no unknown value it runs at full speed. The shadow owns the unknown flags of the RAM, and is all zero
 * when new. */
#ifndef LLKFUZZ_ARCH_NOC_SHADOW_H
#define LLKFUZZ_ARCH_NOC_SHADOW_H

#include "arch/noc/storage.h"
#include "arch/riscv/hart.h"

enum shadow_use { USE_IN_BRANCH, USE_IN_ADDRESS, USE_IN_HARDWARE };

struct noc_shadow {
    uint8_t
        steered; /* the unknown flags of all that has steered the core in this launch. Its later stores have them too */
    struct shadow_steering {
        enum shadow_use use;
        uint32_t site;
    } first[8]; /* for each bit of `steered` */
    /* The rest is private. Marks lie in a word as the bytes of a value do. */
    bool active;
    uint64_t x[HART_REGISTERS];
    uint64_t loaded, stored; /* by the instruction at hand, within the aligned eight bytes of its access */
    uint32_t unknown_registers, unknown_bytes;
    uint8_t *ram;
};

void shadow_reset(struct noc_shadow *shadow);
void shadow_free(struct noc_shadow *shadow);

struct noc_machine;
/* hart_run, for the running core. */
enum hart_stop shadow_run(struct noc_machine *machine, const struct bus *bus, uint32_t *steps_left);
/* For its bus, before a load from L1 whose bytes have these marks. If false, the bus must reply BUS_BLOCKED, and the
 * load is tried again. */
bool shadow_load(struct noc_shadow *shadow, struct noc_span span, uint32_t unknown_flags);
/* For its bus, after a store to L1. */
void shadow_store(const struct noc_shadow *shadow, struct noc_storage *storage, struct noc_span span);

#endif
