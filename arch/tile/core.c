#include "arch/tile/core.h"

#include "arch/tile/bus.h"
#include "base/memory.h"

#define RULE_ADDRESSES "T-MAP-6"

void core_release(struct core *core)
{
    arrfree(core->printed);
    free(core->in_loop);
    free(core->push_sites);
    shadow_free(&core->shadow);
}

static struct core *trisc_of(const struct core *core)
{
    return core->tile->by_kind[CORE_TRISC0 + core->thread->id];
}

ALWAYS_INLINE void start(struct core *core, struct hart_code *code)
{
    core->stop = code != NULL ? CORE_RUNNING : CORE_IN_RESET;
    core->code = code;
    core->permitted = false;
    core->latest_event = INDEX_NONE;
}

void core_start(struct core *core, struct hart_code *code, uint32_t steps_max)
{
    struct tile *tile = core->tile;
    const uint32_t bit = soft_reset_bit(core->kind);
    tile->soft_reset = code != NULL ? tile->soft_reset & ~bit : tile->soft_reset | bit;
    start(core, code);
    core->turns++;
    core->steps_left = steps_max == CORE_UNBOUNDED ? UINT64_MAX : steps_max;
    core->polling = core->is_paused = core->cache_on = core->is_at_first_turn = core->access.after_trap = false;
    core->config_load_count = 0;
    poll_watch_reset(&core->watch);
    l1_cache_fence(core);
    if (core->shadow.active || core->shadow.steered != 0 || core->shadow.ram != NULL) {
        shadow_reset(&core->shadow);
    }
    if (core->thread != NULL) {
        core->thread->steps_left = steps_max;
        core->thread->faulted = core->thread->cut = false;
    }
    if (core_is_trisc(core)) {
        start(tile->by_kind[CORE_QUEUE0 + (core->kind - CORE_TRISC0)], code);
        tile->may_be_unbalanced = true;
    }
}

void core_wake(struct core *core)
{
    if (core_stops_at_signals(core) && !core->is_queued) {
        core->is_queued = true;
        arrput(core->shared->run_queue, core->index);
    }
}

void core_note_fault(struct core *core, struct fault fault)
{
    const struct system_observer *observer = &core->shared->observer;
    if (fault_stops_core(fault.kind)) {
        core->fault = fault;
        core->stop = CORE_AT_FAULT;
        core_wake(core);
    }
    if (observer->fault != NULL) {
        observer->fault(observer->context, core->index, &fault);
    }
}

enum bus_reply bus_fault(struct core *core, struct fault fault)
{
    if (core_computes(core)) {
        tensix_report(&core->tile->tensix, fault);
    } else if (core->kind != CORE_HOST) {
        fault.pc = core->hart->pc;
        fault.value = core->access.word;
        core_note_fault(core, fault);
    }
    return BUS_FAULT;
}

static struct fault fault_at(const struct core *core, enum fault_kind kind, const char *what, uint32_t address)
{
    return (struct fault){kind, kind == FAULT_GAP ? RULE_GAP : RULE_ADDRESSES, what, .span = {core->worker, address, 4},
                          .other = INDEX_NONE};
}

enum bus_reply bus_gap(struct core *core, const char *what, uint32_t address)
{
    return bus_fault(core, fault_at(core, FAULT_GAP, what, address));
}

enum bus_reply bus_unknown_register(struct core *core, bool stores)
{
    struct fault fault = fault_at(core, FAULT_GAP, "an unknown register", core->access.word);
    fault.stores = stores;
    return bus_fault(core, fault);
}

enum bus_reply bus_unmapped(struct core *core, uint32_t address, bool stores)
{
    struct fault fault = fault_at(core, FAULT_WILD, "an access to an address where there is nothing", address);
    fault.stores = stores;
    return bus_fault(core, fault);
}

static void note_trap(struct core *core)
{
    const struct trap trap = {core->hart->pc, core->hart->x[HART_RA]};
    struct tensix *tensix = core_act(core, trap.pc, 0);
    struct thread_outcome *outcome = &tensix->outcome.threads[core->thread->id];
    TENSIX_EMIT(tensix, EVENT_TRAP);
    core->access.after_trap = true;
    for (uint32_t i = 0; i < outcome->trap_count; i++) {
        if (outcome->traps[i].pc == trap.pc && outcome->traps[i].return_address == trap.return_address) {
            return;
        }
    }
    if (outcome->trap_count < TRAPS_MAX) {
        outcome->traps[outcome->trap_count++] = trap;
    }
}

static void stop_at_trap(struct core *core, enum hart_stop stop)
{
    if (core_is_trisc(core)) {
        note_trap(core);
    }
    /* What follows a jump to itself is not the rest of the program. */
    if (stop == HART_EBREAK && core->shared->policy.steps_over_traps) {
        core->hart->pc += 4;
        core->steps_left--;
    } else {
        core->stop = CORE_AT_TRAP;
    }
}

static void stop_at_bad_instruction(struct core *core, enum hart_stop stop)
{
    const uint32_t pc = core->hart->pc, address = core->hart->fault_address;
    core_act(core, pc, stop == HART_ILLEGAL ? hart_code_word(core->code, pc) : address);
    if (stop == HART_ILLEGAL) {
        bus_gap(core, "an unknown RISC-V instruction", pc);
    } else {
        bus_fault(core, fault_at(core, FAULT_WILD,
                                 stop == HART_MISALIGNED  ? "a misaligned access"
                                 : stop == HART_BAD_FETCH ? "a jump out of the program"
                                                          : "an address has more than 32 bits",
                                 address));
    }
}

void core_run(struct core *core, uint32_t *steps_left)
{
    const uint32_t slice = core->steps_left < *steps_left ? (uint32_t)core->steps_left : *steps_left;
    uint32_t left = slice;
    core->stop = CORE_RUNNING;
    core->polling = core->is_at_first_turn = false;
    core->turns++;
    const enum hart_stop stop =
        core_is_traced(core) ? shadow_run(core, &left) : hart_run(core->hart, core->code, &core->bus, &left);
    core->steps_left -= slice - left;
    *steps_left -= slice - left;
    if (stop == HART_OUT_OF_STEPS && core->steps_left == 0) {
        core->stop = CORE_CUT;
    } else if (stop == HART_ECALL) {
        core->stop = CORE_AT_END;
    } else if (stop == HART_EBREAK || stop == HART_SELF_JUMP) {
        stop_at_trap(core, stop);
    } else if (stop >= HART_FAULT && core->stop != CORE_AT_FAULT) {
        stop_at_bad_instruction(core, stop);
    }
}

bool core_is_at_break(const struct core *core)
{
    enum { EBREAK = 0x00100073 };
    return core->stop == CORE_AT_END ||
           (core->stop == CORE_AT_TRAP && hart_code_word(core->code, core->hart->pc) == EBREAK);
}

const char *core_waits_for(const struct core *core)
{
    const bool is_gate_full = core_computes(core) && core->thread->gate_full;
    if (core_is_queue(core)) {
        return is_gate_full ? core->thread->waits_for : NULL;
    }
    return is_gate_full ? NULL : core->waits_for;
}

void core_glimpse(const struct core *core, struct core_snapshot *snapshot)
{
    snapshot->pc = core->hart->pc;
    memcpy(snapshot->x, core->hart->x, sizeof snapshot->x);
    snapshot->ram = core->hart->ram;
    snapshot->config_load_count = 0;
}

void core_snapshot(const struct core *core, struct core_snapshot *snapshot)
{
    core = core_is_queue(core) ? trisc_of(core) : core;
    const uint32_t count = core->config_load_count < CONFIG_LOADS_KEPT ? core->config_load_count : CONFIG_LOADS_KEPT;
    *snapshot = (struct core_snapshot){0};
    core_glimpse(core, snapshot);
    for (uint32_t at = core->config_load_count - count; at != core->config_load_count; at++) {
        snapshot->config_loads[snapshot->config_load_count++] = core->config_loads[at % CONFIG_LOADS_KEPT];
    }
}
