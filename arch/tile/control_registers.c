/* A tile's control and debug registers: soft reset (SoftReset.md), the wall clock, and the model's own for prints. */
#include "arch/noc/timing.h"
#include "arch/tensix/units.h"
#include "arch/tile/bus.h"
#include "base/memory.h"

enum { SOFT_RESET_BRISC = 1 << 11, SOFT_RESET_TRISC0 = 1 << 12, SOFT_RESET_NCRISC = 1 << 18 };
enum { SOFT_RESET_RISCS = SOFT_RESET_BRISC | 7 * SOFT_RESET_TRISC0 | SOFT_RESET_NCRISC };

/* The RESET_PC_REGISTERS: each TRISC's first address and the set of those that count, and the same for the NCRISC. */
enum { TRISC_OVERRIDES = 3, NCRISC_PC, NCRISC_OVERRIDE };
enum { TRISC0_DEFAULT_PC = 0x6000, TRISC_DEFAULT_STEP = 0x4000, NCRISC_DEFAULT_PC = 0x12000 };

enum { UNTIMED_CLOCK_READ = 256 };

uint32_t soft_reset_bit(enum core_kind kind)
{
    return kind <= CORE_TRISC0 + THREAD_PACK ? (uint32_t)SOFT_RESET_TRISC0 << (kind - CORE_TRISC0)
           : kind == CORE_BRISC              ? SOFT_RESET_BRISC
           : kind == CORE_NCRISC             ? SOFT_RESET_NCRISC
                                             : 0;
}

/* T-RST-1. */
static uint32_t first_pc(const struct core *core)
{
    const struct tile *tile = core->tile;
    const uint32_t word = tile->layout->reset_pc_word;
    const uint32_t *pcs = word != 0 ? &tile->tensix.state.config[word] : tile->reset_pcs;
    if (core_is_trisc(core)) {
        const uint32_t id = core->thread->id;
        return bit_at(pcs[TRISC_OVERRIDES], id) ? pcs[id] : TRISC0_DEFAULT_PC + id * TRISC_DEFAULT_STEP;
    }
    return core->kind == CORE_BRISC ? 0 : bit_at(pcs[NCRISC_OVERRIDE], 0) ? pcs[NCRISC_PC] : NCRISC_DEFAULT_PC;
}

static uint32_t fetch(void *context, uint32_t address)
{
    const struct tile *tile = context;
    return storage_fetch(tile->shared->storage, noc_word_at(tile->worker, address));
}

/* A tile's cores have one executable region between them, which is decoded once for all. */
static void leave_reset(struct core *core)
{
    struct tile *tile = core->tile;
    const struct region *region = core->map->regions;
    while (!region->executable) {
        region++;
    }
    if (tile->l1_code == NULL) {
        tile->l1_code = hart_code_new_writable(region->start, region->size_bytes, (struct code_source){tile, fetch});
    }
    hart_restart(core->hart, first_pc(core), tile->layout->reset_clears_ram);
    core_start(core, tile->l1_code, CORE_UNBOUNDED);
}

/* T-RST-1. */
static void enter_reset(struct core *core)
{
    core_start(core, NULL, CORE_UNBOUNDED);
    if (core_is_trisc(core)) {
        front_end_discard(core->thread);
    }
    if (core->kind != CORE_NCRISC) {
        core->tile->outboxes[core_is_trisc(core) ? core->thread->id : BRISC_MAILBOX] = (struct outbox){0};
    }
}

/* A policy that names signals could not order a reset among the other cores' events. */
static bool peek_soft_reset(struct core *core, uint32_t at, uint32_t *value)
{
    (void)at;
    *value = core->tile->soft_reset;
    return !core_stops_at_signals(core);
}

static enum bus_reply store_soft_reset(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    (void)at;
    struct tile *tile = core->tile;
    const uint32_t changed = tile->soft_reset ^ (uint32_t)value;
    uint32_t present = 0;
    for (uint32_t i = 0; i < tile->core_count; i++) {
        present |= soft_reset_bit(tile->cores[i].kind);
    }
    if (core_stops_at_signals(core) || size_bytes != 4) {
        return bus_unknown_register(core, true);
    }
    if (changed & ~present) {
        return bus_gap(core,
                       changed & ~(uint32_t)SOFT_RESET_RISCS ? "a soft reset of a unit of the coprocessor"
                                                             : "a soft reset of a core that is not simulated",
                       core->access.word);
    }
    for (struct core *other = tile->cores; other < tile->cores + tile->core_count; other++) {
        if (changed & value & soft_reset_bit(other->kind)) {
            enter_reset(other);
        } else if (changed & soft_reset_bit(other->kind)) {
            leave_reset(other);
        }
    }
    bus_done_with_effect(core);
    return BUS_DONE_PAUSE; /* it may have reset itself */
}

const struct device soft_reset_device = {bus_load_peeked, store_soft_reset, peek_soft_reset};

static bool peek_reset_pc(struct core *core, uint32_t at, uint32_t *value)
{
    *value = core->tile->reset_pcs[at / 4];
    return !core_stops_at_signals(core);
}

static enum bus_reply store_reset_pc(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    if (core_stops_at_signals(core) || size_bytes != 4) {
        return bus_unknown_register(core, true);
    }
    core->tile->reset_pcs[at / 4] = (uint32_t)value;
    return bus_done_with_effect(core);
}

const struct device reset_pc_device = {bus_load_peeked, store_reset_pc, peek_reset_pc};

/* The low word comes first, and then the high one twice: as it is, and as latched. Without the cost model the clock
 * only moves on, so that a loop that waits for it ends. */
static enum bus_reply load_clock(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    (void)size_bytes;
    struct noc_network *network = core->shared->network;
    poll_watch_reset(&core->watch);
    if (network->timing == NULL) {
        core->clock += at == 0 ? UNTIMED_CLOCK_READ : 0;
    } else {
        /* Instructions are counted when the hart returns, so it returns and tries again. */
        core->is_clock_counted = !core->is_clock_counted;
        if (core->is_clock_counted) {
            return BUS_BLOCKED;
        }
        /* Through an event, a compute thread learns of the work that it has waited for. */
        if (core_computes(core)) {
            core_event(core, NOC_LOAD, (struct noc_span){core->worker});
        }
        core->clock = noc_timing_now(network, core->index);
    }
    *value = (uint32_t)(at == 0 ? core->clock : core->clock >> 32);
    /* A BRISC that idles by the clock, as firmware does, gives up its turn. */
    return core->kind == CORE_BRISC && core->code == core->tile->l1_code ? BUS_DONE_PAUSE : bus_done(core);
}

const struct device clock_device = {load_clock};

static enum bus_reply print(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    (void)at, (void)size_bytes;
    if (arrlenu(core->printed) < CORE_PRINTED_WORDS_MAX) {
        arrput(core->printed, (uint32_t)value);
    }
    poll_watch_reset(&core->watch);
    return bus_done(core);
}

const struct device print_device = {.store = print};
