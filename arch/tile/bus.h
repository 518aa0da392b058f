/* bus.h: what a device of a tile (address_map.h) needs in order to answer a core's load or store: ways to say that the
 * access is done, must wait or is a fault, and to reach the words that other cores wait on. Private to arch/. */
#ifndef LLKFUZZ_ARCH_TILE_BUS_H
#define LLKFUZZ_ARCH_TILE_BUS_H

#include "arch/tile/devices.h"

/* Whether the observer wants a trace. */
static inline bool core_is_traced(const struct core *core)
{
    return core->shared->observer.event != NULL;
}

/* Whether the policy names signals, and so decides the order between cores. */
static inline bool core_stops_at_signals(const struct core *core)
{
    return core->shared->policy.is_signal != NULL;
}

/* Whether it must stop in front of a change to a signal, or of a request to the NoC. */
static inline bool core_must_stop(const struct core *core)
{
    return core_stops_at_signals(core) && !core->permitted && core->kind != CORE_HOST;
}

/* Makes a RISC the one that is acting, at `pc`, on `word`: an address or an instruction. */
static inline struct tensix *core_act(struct core *core, uint32_t pc, uint32_t word)
{
    struct tile *tile = core->tile;
    core->access.word = word;
    core->access.pc = pc;
    core->access.origin_pc = pc;
    if (core->thread != NULL) {
        core->access.push = core->thread->pushes;
        tile->acting = core;
        tensix_act(&tile->tensix, core->thread, &core->access, true);
    }
    return &tile->tensix;
}

static inline enum bus_reply bus_done(const struct core *core)
{
    return core->tile->single_steps ? BUS_DONE_PAUSE : BUS_DONE;
}

/* For an access that another core could notice. */
static inline enum bus_reply bus_done_with_effect(struct core *core)
{
    core->tile->tensix.effects++;
    poll_watch_reset(&core->watch);
    return bus_done(core);
}

/* The same outside the coprocessor. A policy that names signals wakes the cores that notice by itself. */
static inline enum bus_reply bus_done_outside(struct core *core)
{
    poll_watch_reset(&core->watch);
    return core_stops_at_signals(core) ? BUS_DONE : bus_done_with_effect(core);
}

static inline enum bus_reply bus_block(struct core *core, const char *waits_for)
{
    core->stop = CORE_BLOCKED;
    core->waits_for = waits_for;
    return BUS_BLOCKED;
}

#define OWN_QUEUE "its Tensix queue to drain"
#define POLLED_WORD "a word that it polls to change"

/* For a load with no side effect, which is about to give this whole word. True if the core is in a loop that will go
 * round for ever unless a word changes: reply with bus_block. */
static inline bool bus_spins(struct core *core, uint32_t word)
{
    const struct poll_load load = {core->access.pc, core->access.word & ~3U, 4, word};
    return core->polling = poll_watch_spins(&core->watch, core->hart, load);
}

/* Ends a load of which `*value` is the whole word, and that does nothing else. */
enum bus_reply bus_loaded(struct core *core, uint32_t *value);
/* The same outside the coprocessor, where a policy that names signals finds the polling loops by itself. */
enum bus_reply bus_loaded_outside(struct core *core, uint32_t *value);

/* The `load` of a device whose `peek` says it all. */
enum bus_reply bus_load_peeked(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value);

/* Begins a store to a register of the coprocessor, which takes only whole words. */
static inline struct tensix *bus_store_register(struct core *core, uint32_t size_bytes)
{
    struct tensix *tensix = &core->tile->tensix;
    tensix_undefined_if(tensix, size_bytes != 4 && core->thread != NULL, "T-CFG-8",
                        "a store of less than a word to a register");
    return tensix;
}

/* The polling watch knows only addresses, so CSRs are given some where nothing can be loaded. */
enum { CSR_COUNT = 0x1000 };
#define CSR_ADDRESSES (GUEST_CODE_BASE - 4 * CSR_COUNT)

/* core.c. These stop the core, and are BUS_FAULT. */
enum bus_reply bus_fault(struct core *core, struct fault fault) __attribute__((cold));
enum bus_reply bus_gap(struct core *core, const char *what, uint32_t address) __attribute__((cold));
/* For the access at hand. */
enum bus_reply bus_unknown_register(struct core *core, bool stores) __attribute__((cold));
enum bus_reply bus_unmapped(struct core *core, uint32_t address, bool stores) __attribute__((cold));
/* Tells the observer of any fault, and stops the core if it is of a kind that does. */
void core_note_fault(struct core *core, struct fault fault);

/* events.c. The calls that led to the hart's instruction; and an event that a loop over a buffer extends. */
struct noc_site hart_site(const struct hart *hart);
uint32_t core_data_event(struct core *core, enum noc_event_kind kind, struct noc_span span);
/* Where the instruction that a queue has from this push was pushed. */
struct noc_site *core_push_site(struct core *queue, uint32_t push);

/* l1.c. Loads from the word that the storage keeps at `place`, in L1 or as a register. */
enum bus_reply bus_load_stored(struct core *core, uint32_t place, uint32_t size_bytes, uint32_t *value);
bool bus_peek_stored(struct core *core, uint32_t place, uint32_t *value);
/* Makes the core's `updates`, as a store to `span`; or stops the core in front of them, if it must. */
enum bus_reply bus_make_updates(struct core *core, struct noc_span span);
enum bus_reply l1_atomic(struct core *core, uint32_t at, enum bus_atomic operation, uint32_t operand, uint32_t *result);

/* niu.c. The addresses are those of arch/noc/grid.h. Peeking is for the registers that cannot be signals. */
bool niu_peek(const struct tile *tile, uint32_t address, uint32_t *value);
enum bus_reply niu_load(struct core *core, uint32_t address, uint32_t size_bytes, uint32_t *value);
/* Sends what a command buffer holds. */
typedef enum bus_reply niu_sender(struct core *core, uint32_t noc, uint32_t buffer, const uint32_t *registers);
enum bus_reply niu_store(struct core *core, uint32_t address, uint32_t value, niu_sender *send);
/* Issues the request, which is BUS_DONE_PAUSE; or stops the core in front of it, if it must. */
enum bus_reply niu_issue(struct core *core, const struct noc_request *request);
void niu_reset(struct niu *niu);

/* instruction_buffer.c: a `.ttinsn`, as in a `struct bus`, whose context is the core. */
enum bus_reply trisc_push(void *context, uint32_t pc, uint32_t word);
enum bus_reply brisc_push(void *context, uint32_t pc, uint32_t word);

/* control_registers.c. The bit of the soft-reset register for a kind of core; 0 if it has none. */
uint32_t soft_reset_bit(enum core_kind kind);

#endif
