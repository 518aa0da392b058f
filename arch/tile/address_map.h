/* address_map.h: what each kind of core finds at each address outside its own RAM. A map is a table of regions, each of
 * which leads to a device: L1, or a block of registers. The maps are static, and live in arch/wormhole/,
 * arch/blackhole/ and arch/quasar/. Private to arch/. */
#ifndef LLKFUZZ_ARCH_TILE_ADDRESS_MAP_H
#define LLKFUZZ_ARCH_TILE_ADDRESS_MAP_H

#include "arch/tile/tile.h"

/* `at` is the device's own address for the access. Any function may be NULL, which for the first two is a gap. */
struct device {
    enum bus_reply (*load)(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value);
    enum bus_reply (*store)(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value);
    /* The word that a load would give, with no side effect; false if it cannot be had so. */
    bool (*peek)(struct core *core, uint32_t at, uint32_t *value);
    /* Where the storage keeps the word, if it does; else INDEX_NONE. Such a word can be a signal. */
    uint32_t (*place)(const struct core *core, uint32_t at);
    /* RV64's load of 8 bytes. */
    enum bus_reply (*load_double)(struct core *core, uint32_t at, uint64_t *value);
    /* Whether a store does nothing but take a line out of Quasar's cache, and which. */
    bool (*drops_line)(const struct core *core, uint32_t at, uint64_t value, struct noc_span *line);
    bool in_coprocessor; /* its accesses are Tensix events, and no part of the NoC's trace */
    bool is_own;         /* a load tells a thread nothing of the others, unless the device notes that it does */
};

struct region {
    uint32_t start, size_bytes; /* a size of zero takes all that is left, and ends a table */
    const struct device *device;
    uint32_t base;   /* the device's own address for `start`; so an alias is a second row with the same one */
    bool executable; /* a core that leaves soft reset fetches its code from here */
    bool cached;     /* by Quasar's cache */
};

struct address_map {
    const struct region *regions; /* the first that holds an address counts, so the busiest come first */
    bool has_atomics, has_ttinsn;
    /* As in a `struct bus`, whose context is the core. Either may be NULL. */
    enum bus_reply (*csr)(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                          uint32_t *old_value);
    void (*fence)(void *context);
};

/* A chip's worker tile. A map is NULL if the chip has no such core. */
struct tile_layout {
    const struct address_map *trisc, *brisc, *ncrisc, *dm_core;
    const struct address_map *registers; /* as the host sees them, and the coprocessor's LOADREG and STOREREG */
    uint32_t trisc_count;
    uint32_t reset_pc_word; /* in config, if that is where the cores' first addresses are; else 0 */
    bool reset_clears_ram;
};

extern const struct tile_layout wormhole_tile, blackhole_tile, quasar_tile;

const struct tile_layout *tile_layout(enum chip chip);

/* Gives the core its map, and the bus that reads it. */
void address_map_connect(struct core *core);

/* A place in a device. */
struct mapping {
    const struct device *device;
    uint32_t at;
};

struct mapping address_map_find(const struct core *core, uint32_t address);
/* The device's `peek` and `place`, for whatever the core finds at the address. */
bool address_map_peek(struct core *core, uint32_t address, uint32_t *value);
uint32_t address_map_place(const struct core *core, uint32_t address);

#endif
