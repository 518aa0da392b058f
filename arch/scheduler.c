/* Whose turn it is. A run is a series of rounds. In each, the cores that take a turn are: by default, all of them in
 * order; or the one in each tile that the policy chooses; or, if the policy names signals, those that have been woken
 * since their last. */
#include <assert.h>

#include "arch/noc/timing.h"
#include "arch/system.h"
#include "arch/tensix/units.h"
#include "base/memory.h"

/* A RISC gives way after this many instructions, in case it is waiting in a loop that counts its turns. */
enum { SLICE_STEPS = 4096 };

enum round_end {
    ROUND_MOVED,
    ROUND_IDLE,
    ROUND_STOPPED,
};

static uint32_t slice_of(const struct system *system)
{
    return system->shared.policy.slice_steps != 0 ? system->shared.policy.slice_steps : SLICE_STEPS;
}

static void note_stop(const struct system *system, const struct core *core)
{
    const struct system_observer *observer = &system->shared.observer;
    if (observer->stopped != NULL && core->stop >= CORE_AT_END && core->stop != CORE_IN_RESET) {
        observer->stopped(observer->context, core->index);
    }
}

static bool goes_on(const struct system *system, bool ends_busy_round)
{
    const struct system_policy *policy = &system->shared.policy;
    return policy->goes_on == NULL || policy->goes_on(policy->context, ends_busy_round);
}

ALWAYS_INLINE void run_risc(struct system *system, struct core *core, uint32_t *steps_left)
{
    const uint32_t before = *steps_left;
    core_run(core, steps_left);
    system->steps += before - *steps_left;
    if (RARELY(system->network.timing != NULL)) {
        noc_timing_run(&system->network, core->index, before - *steps_left);
    }
}

/* Passes all the instructions that can pass. Only the first may be a misuse, and only if the tile is that relaxed. */
ALWAYS_INLINE void run_queue(struct tile *tile, struct tensix_thread *thread)
{
    struct tensix *tensix = &tile->tensix;
    if (tile_relaxation(tile) == NO_DEFERRAL) {
        tensix->defers_misuse = false;
        gate_run(tensix, thread, 1);
        tensix->defers_misuse = true;
    }
    if (tile_relaxation(tile) != NO_DEFERRAL) {
        gate_run(tensix, thread, UINT32_MAX);
    }
}

static void relax(struct tile *tile, enum relaxation relaxation)
{
    tile->relaxation = relaxation;
    tile->relaxed_at = tile->tensix.effects;
}

/* Brings about each stage of a transfer that is possible, unless the policy holds it. */
static void run_stages(struct system *system)
{
    struct noc_network *network = &system->network;
    const struct system_policy *policy = &system->shared.policy;
    for (size_t i = 0; i < arrlenu(network->ready); i++) {
        if (policy->holds_stage == NULL || !policy->holds_stage(policy->context, network->ready[i])) {
            noc_network_perform(network, network->ready[i]);
        }
    }
    ARRAY_CLEAR(network->ready);
}

/* The default order, and the one that a policy chooses inside each tile. */

ALWAYS_INLINE bool risc_can_run(struct core *core)
{
    return core->stop <= CORE_BLOCKED && !core->is_paused &&
           !(core_is_trisc(core) && (core->thread->faulted || core->thread->cut)) &&
           !(core->polling && core_would_spin(core));
}

NEVER_INLINE void finish_transfers(struct system *system)
{
    run_stages(system);
    if (system->shared.observer.event == NULL) {
        noc_network_reset(&system->network);
    }
    for (uint32_t i = 0; i < system->tile_count; i++) {
        system->tiles[i].blocked = 0;
    }
}

/* Returns whether it completed any instruction. */
ALWAYS_INLINE bool take_turn(struct system *system, struct core *core)
{
    const uint64_t before = core->steps_left;
    uint32_t steps_left = slice_of(system);
    run_risc(system, core, &steps_left);
    if (RARELY(arrlenu(system->network.ready) > 0)) {
        finish_transfers(system);
    }
    note_stop(system, core);
    return core->steps_left != before;
}

static enum round_end run_round_in_order(struct system *system)
{
    bool has_effects = false, risc_moved = false;
    for (struct tile *tile = system->tiles; tile < system->tiles + system->tile_count; tile++) {
        relax(tile, system->relaxation);
        for (struct core **risc = tile->riscs; *risc != NULL; risc++) {
            struct core *core = *risc;
            bool is_held = core_is_trisc(core) && core->thread->gate_full;
            if (is_held) {
                const bool runs_ahead = tile_relaxation(tile) != IN_STEP;
                run_queue(tile, core->thread);
                is_held = core->thread->gate_full && !runs_ahead;
            }
            if (!is_held && risc_can_run(core)) {
                risc_moved |= take_turn(system, core);
            }
        }
        has_effects |= tile->tensix.effects != tile->relaxed_at;
    }
    if (!has_effects && system->relaxation == NO_DEFERRAL && !risc_moved) {
        system->relaxation = IN_STEP;
        return ROUND_IDLE;
    }
    system->relaxation = has_effects ? IN_STEP : system->relaxation == IN_STEP ? RISCS_AHEAD : NO_DEFERRAL;
    return goes_on(system, false) ? ROUND_MOVED : ROUND_STOPPED;
}

/* False if none of the tile's cores is ready. */
static bool run_chosen(struct system *system, struct tile *tile)
{
    const struct system_policy *policy = &system->shared.policy;
    uint32_t ready = 0;
    for (struct core **risc = tile->riscs; *risc != NULL; risc++) {
        struct core *core = *risc;
        const bool queue_is_ready = core_is_trisc(core) && !front_end_is_idle(core->thread);
        ready |= ((uint32_t)risc_can_run(core) | (uint32_t)queue_is_ready << (CORE_QUEUE0 - CORE_TRISC0)) << core->kind;
    }
    ready &= ~tile->blocked;
    if (ready == 0) {
        return false;
    }
    const uint32_t kind = policy->choose(policy->context, ready);
    assert(kind < CORE_KIND_COUNT && bit_at(ready, kind));
    struct core *core = tile->by_kind[kind];
    const uint64_t effects_before = tile->tensix.effects;
    bool moved = false;
    if (core_is_queue(core)) {
        gate_run(&tile->tensix, core->thread, 1);
    } else {
        moved = take_turn(system, core);
    }
    tile->blocked = tile->tensix.effects != effects_before ? 0 : tile->blocked | (uint32_t)!moved << kind;
    return true;
}

static enum round_end run_round_as_chosen(struct system *system)
{
    bool moved = false;
    for (uint32_t i = 0; i < system->tile_count; i++) {
        moved |= run_chosen(system, &system->tiles[i]);
    }
    if (moved) {
        return goes_on(system, false) ? ROUND_MOVED : ROUND_STOPPED;
    }
    for (struct tile *tile = system->tiles; tile < system->tiles + system->tile_count; tile++) {
        moved |= tile->tensix.releases_wait;
        tile->tensix.releases_wait = false;
        tile->blocked = 0;
    }
    return moved ? ROUND_MOVED : ROUND_IDLE;
}

/* The order of a policy that names signals. */

void system_wake(struct system *system, uint32_t memory)
{
    const struct tile *tile = system_tile(system, memory);
    for (uint32_t i = 0; tile != NULL && i < tile->core_count; i++) {
        if (tile->cores[i].stop != CORE_BLOCKED && !tile->cores[i].is_queued) {
            core_wake(&tile->cores[i]);
        }
    }
}

/* Wakes those that may now be able to move. True if there is one. */
static bool wake_blocked(struct tile *tile)
{
    bool any = false;
    for (struct core *core = tile->cores; core < tile->cores + tile->core_count; core++) {
        if (core->stop == CORE_BLOCKED && (core_is_queue(core) ? core->thread->gate_full
                                                               : core->thread == NULL || !core->thread->gate_full ||
                                                                     tile_relaxation(tile) != IN_STEP)) {
            core->stop = CORE_RUNNING;
            core_wake(core);
            any = true;
        }
    }
    return any;
}

bool system_relax(struct system *system, enum relaxation relaxation)
{
    bool woken = false;
    for (struct tile *tile = system->tiles; tile < system->tiles + system->tile_count; tile++) {
        if (tile->has_coprocessor && tile_relaxation(tile) < relaxation &&
            (relaxation != NO_DEFERRAL || !tile_awaits_signal(tile))) {
            relax(tile, relaxation);
            woken |= wake_blocked(tile);
        }
    }
    return woken;
}

static void run_woken_queue(struct core *queue)
{
    struct tile *tile = queue->tile;
    run_queue(tile, queue->thread);
    if (queue->stop == CORE_RUNNING) {
        queue->stop = tile->by_kind[CORE_TRISC0 + queue->thread->id]->stop == CORE_AT_END ? CORE_AT_END : CORE_BLOCKED;
        if (tile_has_computed(tile)) {
            tile_check_balance(tile);
        }
    }
}

static void run_woken_trisc(struct system *system, struct core *trisc, uint32_t *steps_left)
{
    const bool is_held = trisc->thread->gate_full && tile_relaxation(trisc->tile) == IN_STEP && !trisc->permitted;
    if (is_held || (trisc->polling && core_would_spin(trisc))) {
        trisc->stop = CORE_BLOCKED;
        return;
    }
    run_risc(system, trisc, steps_left);
    if (trisc->stop == CORE_AT_END) {
        struct core *queue = trisc->tile->by_kind[CORE_QUEUE0 + trisc->thread->id];
        queue->stop = CORE_RUNNING;
        core_wake(queue);
    }
}

static void run_woken(struct system *system, struct core *core, uint32_t *steps_left)
{
    const uint64_t effects_before = core->tile->tensix.effects;
    if (core_is_queue(core)) {
        run_woken_queue(core);
    } else if (core_is_trisc(core)) {
        run_woken_trisc(system, core, steps_left);
    } else {
        run_risc(system, core, steps_left);
    }
    if (core->tile->tensix.effects != effects_before) {
        wake_blocked(core->tile);
    }
}

void system_pass(struct system *system, struct core *core)
{
    uint32_t one = 1;
    core->permitted = true;
    core->stop = CORE_RUNNING;
    run_woken(system, core, &one);
}

/* Runs the core until the policy keeps it waiting, or it can do no more. True if it only used up its slice. */
static bool take_woken_turn(struct system *system, struct core *core)
{
    const struct system_policy *policy = &system->shared.policy;
    for (uint32_t steps_left = slice_of(system); steps_left > 0;) {
        if (core->stop == CORE_RUNNING) {
            run_woken(system, core, &steps_left);
            continue;
        }
        if (core->stop == CORE_AT_LOAD) {
            run_stages(system);
        } else if (core->stop != CORE_AT_STORE) {
            note_stop(system, core);
            return false;
        }
        if (!policy->lets_pass(policy->context, core->index)) {
            return false;
        }
        system_pass(system, core);
    }
    return true;
}

static enum round_end run_round_as_woken(struct system *system)
{
    struct tile_shared *shared = &system->shared;
    run_stages(system);
    const size_t count = arrlenu(shared->run_queue);
    if (count == 0) {
        return ROUND_IDLE;
    }
    bool is_busy = false, is_stopped = false;
    size_t done = 0;
    while (done < count && !is_stopped) {
        struct core *core = &system->cores[shared->run_queue[done++]];
        core->is_queued = false;
        if (take_woken_turn(system, core)) {
            is_busy = true;
            system_wake(system, core->worker);
        }
        run_stages(system);
        is_stopped = !goes_on(system, is_busy && done == count);
    }
    arrdeln(shared->run_queue, 0, done);
    return is_stopped ? ROUND_STOPPED : ROUND_MOVED;
}

void system_continue(struct core *core)
{
    assert(core->stop == CORE_AT_END);
    core->stop = CORE_RUNNING;
    if (!core_is_queue(core)) {
        core->hart->pc += 4;
        core->turns++;
        core->tile->may_be_unbalanced |= core_is_trisc(core);
    }
}

enum system_stop system_run(struct system *system, uint64_t budget)
{
    const struct system_policy *policy = &system->shared.policy;
    const uint64_t first_step = system->steps;
    for (uint32_t i = 0; !system->is_prepared && i < system->tile_count; i++) {
        tile_prepare(&system->tiles[i]);
    }
    system->is_prepared = true;
    for (uint32_t i = 0; policy->choose != NULL && i < system->tile_count; i++) {
        system->tiles[i].blocked = 0;
    }
    enum round_end end;
    do {
        end = policy->is_signal != NULL ? run_round_as_woken(system)
              : policy->choose != NULL  ? run_round_as_chosen(system)
                                        : run_round_in_order(system);
    } while (end == ROUND_MOVED && system->steps - first_step < budget);
    for (uint32_t i = 0; end == ROUND_IDLE && policy->is_signal == NULL && i < system->tile_count; i++) {
        if (system->tiles[i].may_be_unbalanced && tile_has_finished(&system->tiles[i])) {
            tile_check_balance(&system->tiles[i]);
        }
    }
    return end == ROUND_MOVED ? SYSTEM_BUDGET : end == ROUND_IDLE ? SYSTEM_IDLE : SYSTEM_STOPPED;
}
