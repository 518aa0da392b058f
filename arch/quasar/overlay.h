/* overlay.h: the parts of a data-movement core that Tenstorrent's compiler reaches with custom (RoCC) instructions. A
 * stock compiler has none, so harness/guest/noc/quasar/rocc.h turns each into a load or a store at the addresses below.
 * Private to arch/quasar/. */
#ifndef LLKFUZZ_ARCH_QUASAR_OVERLAY_H
#define LLKFUZZ_ARCH_QUASAR_OVERLAY_H

#include "arch/noc/request.h"
#include "arch/quasar/dm_core.h"
#include "arch/tile/bus.h"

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
    uint64_t buffers[OVERLAY_BUFFER_COUNT][OVERLAY_REGISTER_COUNT];
    uint32_t *stages[NOC_DM_CORE_COUNTS];             /* stb_ds arrays: all that lower each of its counts */
    uint32_t followed[NOC_DM_CORE_COUNTS][NOC_HARTS]; /* how many of each other hart's its barriers have waited for */
};

/* dm_core.c */
enum { CACHE_CONTROL_BYTES = 0x40, CACHE_CONTROLS = 4 };
extern const struct device dm_counter_device, cache_control_device, dm_api_device, dm_unmodelled_device,
    dm_unknown_device;
enum bus_reply dm_core_csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                           uint32_t *old_value);
void dm_core_fence(void *context);

/* overlay.c: the core's own command buffers. mapped_buffers.c: the worker's, and its coordinates. */
extern const struct device overlay_device, mapped_buffer_device;

/* translation.c: splits an operand into a tile and an address in it. False if it is in no window that is known. */
bool translation_resolve(const struct noc_grid *grid, uint32_t worker, uint64_t *address, struct noc_xy *tile);

/* shared_counts.c. The core has just issued the transfers from `first` on. */
void counts_note_transfers(struct core *core, uint32_t first);
enum bus_reply counts_load(struct core *core, uint32_t count, uint32_t *value);

/* dataflow_buffers.c: the tile counters, as a data-movement core sees them. */
enum { DATAFLOW_BUFFER_BYTES = 0x40, DATAFLOW_BUFFERS = 64 };
extern const struct device dataflow_buffer_device;

#endif
