/* grid.h: where things are on a chip: workers, DRAM channels and banks, and the registers of a NoC interface. The
 * grids are those of an n150 with row dispatch (8 x 8), of a p150 (13 x 10) and of a 32-worker Quasar (8 x 4). Static
 * tables. */
#ifndef LLKFUZZ_ARCH_NOC_GRID_H
#define LLKFUZZ_ARCH_NOC_GRID_H

#include "base/chip.h"
#include "base/noc_trace.h"

enum { NOC_COUNT = 2, NOC_DRAM_BANKS_MAX = 12, NOC_L1_ALIGNMENT = 16, NOC_PACKET_BYTES_MAX = 16384 };

enum noc_register {
    NOC_TARG_LO,
    NOC_TARG_MID,
    NOC_TARG_HI,
    NOC_RET_LO,
    NOC_RET_MID,
    NOC_RET_HI,
    NOC_PACKET_TAG,
    NOC_CTRL,
    NOC_AT_LEN_BE,
    NOC_AT_LEN_BE_1,
    NOC_AT_DATA,
    NOC_BRCST_EXCLUDE,
    NOC_CMD_CTRL,
    NOC_NODE_ID,
    NOC_REGISTER_COUNT,
};

struct noc_xy {
    uint32_t x, y;
};

struct noc_dram_bank {
    uint8_t channel;
    uint8_t tiles[NOC_COUNT]; /* which of the channel's three each NoC uses */
    uint32_t offset;
};

struct noc_grid {
    enum chip chip;
    struct noc_xy torus;           /* all tiles */
    struct noc_xy workers;         /* those that hear a multicast */
    struct noc_xy usable;          /* those that a program may use; the rest dispatch */
    uint8_t columns[16], rows[16]; /* the raw NoC 0 coordinate of each logical one */
    uint32_t packet_bytes, dram_alignment, dram_bank_bytes, flit_bytes;
    uint32_t dram_channel_count, dram_bank_count;
    struct noc_xy dram_tiles[8][3]; /* raw, on NoC 0 */
    struct noc_dram_bank dram_banks[NOC_DRAM_BANKS_MAX];
    struct noc_xy pcie;
    uint32_t buffer_stride;
    int16_t registers[NOC_REGISTER_COUNT]; /* offsets in a command buffer; -1 if the chip has none */
    uint32_t clear_outstanding, id_logical;
    uint32_t cb_count, cb_pushed, cb_popped, stream_update, stream_available; /* the last four are offsets */
    bool has_l1_cache;
    /* Quasar: one NoC that does not wrap around and needs no alignment, and the cores of arch/quasar/dm_core.h. */
    bool has_dm_cores;
    uint32_t lock_bytes; /* at the end of the firmware's L1: what the semaphores' locks and pool take */
};

const struct noc_grid *noc_grid(enum chip chip);

static inline uint32_t noc_worker(const struct noc_grid *grid, struct noc_xy logical)
{
    return logical.y * grid->workers.x + logical.x;
}

static inline struct noc_xy noc_worker_logical(const struct noc_grid *grid, uint32_t worker)
{
    return (struct noc_xy){worker % grid->workers.x, worker / grid->workers.x};
}

static inline uint32_t noc_count(const struct noc_grid *grid)
{
    return grid->has_dm_cores ? 1 : NOC_COUNT;
}

/* N-BANK-2. L1's banks are the usable workers, row by row. */
static inline uint32_t noc_bank_count(const struct noc_grid *grid, bool in_dram)
{
    return in_dram ? grid->dram_bank_count : grid->usable.x * grid->usable.y;
}

static inline uint32_t noc_l1_bank_worker(const struct noc_grid *grid, uint32_t bank)
{
    return noc_worker(grid, (struct noc_xy){bank % grid->usable.x, bank / grid->usable.x});
}

/* What a page's size is rounded up to. */
static inline uint32_t noc_page_stride(const struct noc_grid *grid, bool in_dram, uint32_t page_size)
{
    const uint32_t alignment = in_dram ? grid->dram_alignment : NOC_L1_ALIGNMENT;
    return (page_size + alignment - 1) / alignment * alignment;
}

/* The coordinates that kernels use. */
struct noc_xy noc_worker_virtual(const struct noc_grid *grid, struct noc_xy logical);
struct noc_xy noc_dram_virtual(const struct noc_grid *grid, uint32_t bank, uint32_t noc);
/* A tile's place on one NoC, from a kernel's coordinates; false if there is none. */
bool noc_to_raw(const struct noc_grid *grid, uint32_t noc, struct noc_xy given, struct noc_xy *raw);
struct noc_xy noc_worker_raw(const struct noc_grid *grid, uint32_t noc, uint32_t worker);
/* The memory behind a tile; INDEX_NONE if it is neither a worker nor DRAM. */
uint32_t noc_memory_at(const struct noc_grid *grid, uint32_t noc, struct noc_xy raw);
/* Writes the workers in a rectangle of raw corners, which may wrap around, and returns how many there are. */
uint32_t noc_rectangle(const struct noc_grid *grid, uint32_t noc, struct noc_xy start, struct noc_xy end,
                       uint32_t workers[NOC_WORKERS_MAX]);

/* The addresses of registers, as a core sees them. */
#define NOC_INTERFACE(noc) (0xFFB20000U + 0x10000U * (noc))
#define NOC_COUNTER(noc, index) (NOC_INTERFACE(noc) + 0x200U + 4U * (index))
#define NOC_STREAM(index) (0xFFB40000U + 0x1000U * (index))

enum noc_counter {
    COUNTER_ATOMIC_ACKS = 0,
    COUNTER_WRITE_ACKS = 1,
    COUNTER_READS_LANDED = 2,
    COUNTER_WRITES_SENT = 10,
    COUNTER_POSTED_WRITES_SENT = 11,
    COUNTER_OUTSTANDING = 16, /* these two have one for each transaction id, 8 bits wide */
    COUNTER_OUTGOING = 32,
    COUNTER_FIRST_TARGET = 48,
    COUNTER_COUNT = 64,
};

/* Quasar's counts of what is outstanding have no address, so the model gives them these: for each hart and each of
 * the kernels' transaction ids, the answers that have yet to come and the writes that have yet to leave. */
enum { NOC_FIRST_DM_CORE = 2, NOC_HARTS = 8, NOC_DM_CORE_TRIDS = 8, NOC_DM_CORE_COUNTS = 2 * NOC_DM_CORE_TRIDS };
#define NOC_DM_CORE_COUNT(hart, index)                                                                                 \
    (NOC_INTERFACE(0) + 0x8000U + 4U * (uint32_t)(NOC_DM_CORE_COUNTS * (hart) + (index)))
#define NOC_UNANSWERED(hart, trid) NOC_DM_CORE_COUNT(hart, trid)
#define NOC_UNSENT(hart, trid) NOC_DM_CORE_COUNT(hart, NOC_DM_CORE_TRIDS + (trid))

static inline bool noc_is_dm_core_count(uint32_t address)
{
    return address - NOC_DM_CORE_COUNT(0, 0) < 4 * NOC_HARTS * NOC_DM_CORE_COUNTS;
}

/* Quasar's tile counters are kept where the other chips have their streams, each register at its own offset. */
enum noc_tile_register {
    TILES_RESET = 0x04,
    TILES_HELD = 0x08, /* a store pushes */
    TILES_FREE = 0x0C, /* a store pops */
    TILES_CAPACITY = 0x10,
    TILES_PUSHED = 0x14,
    TILES_POPPED = 0x18,
};

/* Whether `address` is something that a barrier or a flush polls. */
bool noc_is_barrier_count(uint32_t address);
/* Whether `address` is a counter, and which. */
bool noc_counter_at(uint32_t address, uint32_t *noc, uint32_t *index);
/* Whether `address` is a stream register, and which. */
bool noc_stream_at(uint32_t address, uint32_t *stream, uint32_t *offset);
/* The bits of a word that a load can see. */
uint32_t noc_visible_bits(uint32_t address);

#endif
