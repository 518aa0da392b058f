/* overlay.h: the parts of a data-movement core that Tenstorrent's compiler reaches with custom (RoCC) instructions. A
 * stock compiler has none, so harness/guest/noc/quasar/rocc.h turns each into a load or a store at the addresses below.
 * Private to arch/quasar/. */
#ifndef LLKFUZZ_ARCH_QUASAR_OVERLAY_H
#define LLKFUZZ_ARCH_QUASAR_OVERLAY_H

#include "arch/noc/niu.h"
#include "arch/quasar/dm_core.h"

#define OVERLAY_BASE 0xFFC00000U
#define OVERLAY_UNMODELLED 0xFFC0F000U /* takes the number of a feature that the model lacks */
#define OVERLAY_API 0xFFC0F004U        /* takes an enum dm_core_api, at the start of each launch */
enum { OVERLAY_BUFFER_COUNT = 3, OVERLAY_BUFFER_BYTES = 0x1000, OVERLAY_REGISTER_COUNT = 64 };

/* Offsets in a command buffer. Its registers come first, 8 bytes each. */
enum {
    OVERLAY_RESET = 0x200,
    OVERLAY_ISSUE = 0x208,
    OVERLAY_ISSUE_INLINE = 0x210,
    OVERLAY_COUNTS = 0x300,       /* unanswered, then unsent, for the ids that the buffer is set to watch */
    OVERLAY_COUNTS_BY_ID = 0x400, /* the same two words for each id */
};

/* How the firmware has set the worker up: for the NoC API V2, V1 or V3, or for V3 with another map. */
enum dm_core_api { API_OVERLAY, API_MAPPED, API_TRANSLATED, API_OTHER };

struct dm_core {
    uint32_t hart;
    enum dm_core_api api;
    uint32_t reserved_value; /* what `lr.w` loaded */
    uint64_t buffers[OVERLAY_BUFFER_COUNT][OVERLAY_REGISTER_COUNT];
    uint32_t *stages[NOC_DM_CORE_COUNTS];             /* stb_ds arrays: all that lower each of its counts */
    uint32_t followed[NOC_DM_CORE_COUNTS][NOC_HARTS]; /* how many of each other hart's its barriers have waited for */
};

/* overlay.c: the command buffers. */
static inline bool overlay_has(uint32_t address)
{
    return address - OVERLAY_BASE < OVERLAY_BUFFER_COUNT * OVERLAY_BUFFER_BYTES;
}
/* The count that the address stands for, or INDEX_NONE. */
uint32_t overlay_count(const struct dm_core *dm_core, uint32_t address);
enum bus_reply overlay_load(struct noc_machine *machine, uint32_t address, uint64_t *value);
enum bus_reply overlay_store(struct noc_machine *machine, uint32_t address, uint64_t value);

/* mapped_buffers.c: the address in arch/noc/niu.h of a command buffer's register, or INDEX_NONE. */
uint32_t mapped_register(const struct noc_machine *machine, const struct noc_core *core, uint32_t address);

/* translation.c: splits an operand into a tile and an address in it. False if it is in no window that is known. */
bool translation_resolve(const struct noc_grid *grid, uint32_t worker, uint64_t *address, struct noc_xy *tile);

/* shared_counts.c, for the running core. It has just issued the transfers from `first` on. */
void counts_note_transfers(struct noc_machine *machine, uint32_t first);
enum bus_reply counts_load(struct noc_machine *machine, uint32_t count, uint32_t *value);

/* dataflow_buffers.c: the tile counters, as a data-movement core sees them. Where a register is kept, or INDEX_NONE. */
uint32_t tiles_place(uint32_t address);
enum bus_reply tiles_store(struct noc_machine *machine, uint32_t place, uint32_t value);

#endif
