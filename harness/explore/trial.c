#include "harness/explore/trial.h"

#include <string.h>

#include "arch/noc/timing.h"
#include "arch/quasar/dm_core.h"
#include "generators/choice.h"
#include "harness/explore/compute_trace.h"
#include "harness/explore/exit_checks.h"
#include "harness/explore/oracle_hooks.h"

/* A core gives way after a slice, in case it works while it waits. After so many rounds of slices, moves come first. */
enum { SLICE_STEPS = 20000, ROUNDS_BEFORE_A_MOVE = 256 };

struct noc_trial *noc_trial_new(const struct noc_setup *setup, struct noc_roles *roles)
{
    struct noc_trial *trial = memory_new(1, sizeof *trial);
    const uint32_t count = (uint32_t)arrlenu(setup->cores);
    trial->setup = setup;
    trial->roles = roles;
    trial->cores = memory_new(count + 1, sizeof *trial->cores);
    struct core_place *places = memory_new(count + 1, sizeof *places);
    for (uint32_t core = 0; core < count; core++) {
        places[core] = (struct core_place){setup->cores[core].worker, setup->cores[core].kind};
    }
    struct system *system = trial->system =
        system_new(&(struct system_topology){setup->facts, places, count, setup->strict});
    free(places);
    system->storage.backing = setup->memory;
    trial->compute_traces = memory_new(system->tile_count + 1, sizeof(struct compute_trace *));
    for (uint32_t i = 0; i < system->tile_count; i++) {
        trial->compute_traces[i] =
            system->tiles[i].has_coprocessor ? compute_trace_new(trial, &system->tiles[i]) : NULL;
    }
    return trial;
}

void noc_trial_free(struct noc_trial *trial)
{
    for (uint32_t i = 0; i < trial->system->tile_count; i++) {
        compute_trace_free(trial->compute_traces[i]);
    }
    free(trial->compute_traces);
    system_free(trial->system);
    noc_order_free(&trial->order);
    noc_signals_free(&trial->signals);
    noc_races_free(&trial->races);
    noc_cache_free(&trial->cache);
    noc_contents_free(&trial->contents);
    sanitizer_free(&trial->sanitizer);
    arrfree(trial->moves);
    arrfree(trial->violations);
    arrfree(trial->stuck);
    arrfree(trial->held);
    arrfree(trial->identities);
    index_map_free(&trial->seen);
    free(trial->cores);
    free(trial);
}

static bool any_contested(const struct noc_trial *trial, const struct noc_update *updates, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (noc_role_of(trial->roles, updates[i].word) >= ROLE_CONTESTED) {
            return true;
        }
    }
    return false;
}

static bool holds_stage(void *context, uint32_t stage)
{
    struct noc_trial *trial = context;
    struct noc_update updates[NOC_UPDATES_MAX];
    const bool holds = (trial->roles->all_contested || arrlenu(trial->roles->learnt) > 0) &&
                       any_contested(trial, updates, noc_stage_updates(&trial->system->network, stage, updates));
    if (holds) {
        arrput(trial->held, stage);
    }
    return holds;
}

/* Whether the core is in a loop that fails, as things stand. */
static bool falls_asleep(struct noc_trial *trial, uint32_t index)
{
    struct trial_core *core = &trial->cores[index];
    const struct poll_analysis *analysis =
        oracle_hooks_look_ahead(trial, index, oracle_hooks_polled_value(trial, index));
    core->counting = analysis->outcome == NOC_COUNTS;
    core->runs_on &= analysis->outcome != NOC_SPINS;
    core->asleep = analysis->outcome != NOC_PASSES && !core->runs_on;
    core->asleep =
        core->asleep || (trial->system->cores[index].dm_core != NULL && dm_core_is_held(&trial->system->cores[index]));
    uint32_t contested = noc_role_of(trial->roles, trial->system->cores[index].word) >= ROLE_CONTESTED;
    for (uint32_t i = 0; analysis->outcome == NOC_SPINS && i < analysis->load_count; i++) {
        contested += noc_role_of(trial->roles, analysis->loads[i].word) >= ROLE_CONTESTED;
    }
    core->torn = contested > 1;
    if (core->counting) {
        trial->inexact = "a polling loop counts its turns, so it has no end of schedules";
    }
    return core->asleep;
}

/* Readies the oracles for the load or the store in front of the core. False if the core never gets past it. */
static bool plan_access(struct noc_trial *trial, uint32_t index)
{
    const struct core *core = &trial->system->cores[index];
    struct trial_core *state = &trial->cores[index];
    if (core->stop == CORE_AT_LOAD) {
        const bool unfenced = noc_signals_plan_wait(&trial->signals, index, core->word) &&
                              (core->through_cache ? oracle_hooks_wait_bypasses_cache(trial)
                                                   : trial->system->network.grid->has_l1_cache &&
                                                         (uint32_t)core->word < NOC_FIRST_REGISTER);
        state->unfenced = unfenced;
        state->asleep = state->stale = unfenced && (core->cache_on || core->through_cache);
        if (state->stale) {
            return false;
        }
    }
    if (core_computes(core) && (core->stop == CORE_AT_LOAD ? noc_role_of(trial->roles, core->word) >= ROLE_CONTESTED
                                                           : any_contested(trial, core->updates, core->update_count))) {
        trial->inexact = "a compute thread uses a contested signal, and only one order is run inside a coprocessor";
    }
    return true;
}

/* A core goes on by itself unless its access is a move, or it is in a loop that fails. */
static bool lets_pass(void *context, uint32_t index)
{
    struct noc_trial *trial = context;
    const struct core *core = &trial->system->cores[index];
    const bool waits = core->stop == CORE_AT_LOAD ? trial->cores[index].stale || falls_asleep(trial, index) ||
                                                        noc_role_of(trial->roles, core->word) >= ROLE_CONTESTED
                                                  : any_contested(trial, core->updates, core->update_count);
    return !waits && plan_access(trial, index);
}

static void check_bounds(struct noc_trial *trial)
{
    const struct noc_network *network = &trial->system->network;
    if (trial->system->steps > TRIAL_STEPS_MAX) {
        trial->cut = "one schedule takes more than 400 million instructions";
    } else if (arrlenu(network->trace.events) > TRIAL_EVENTS_MAX) {
        trial->cut = "one schedule has more than 8 million events";
    } else if (storage_bytes(network->storage) + arrlenu(trial->order.clocks) * sizeof *trial->order.clocks >
               TRIAL_MEMORY_BYTES_MAX) {
        trial->cut = "one schedule needs more than 512 MiB";
    }
    trial->over |= trial->cut != NULL;
}

/* N-ORD-3: on the strict reading, writes on one channel have no cause between them, but keep their order on a word. */
static bool is_overtaking(const struct noc_trial *trial, uint32_t stage)
{
    const struct noc_event *events = trial->system->network.trace.events;
    for (size_t i = 0; trial->setup->strict && i < arrlenu(trial->held); i++) {
        const uint32_t other = trial->held[i];
        if (other < stage && noc_spans_overlap(events[other].span, events[stage].span) &&
            noc_order_precedes_in_place(&trial->order, other, stage)) {
            return true;
        }
    }
    return false;
}

static void list_moves(struct noc_trial *trial)
{
    const struct system *system = trial->system;
    ARRAY_CLEAR(trial->moves);
    for (size_t i = 0; i < arrlenu(trial->held); i++) {
        const uint32_t stage = trial->held[i];
        if (!is_overtaking(trial, stage)) {
            arrput(trial->moves, ((struct noc_move){MOVE_STAGE, system->network.trace.events[stage].core, stage}));
        }
    }
    for (uint32_t core = 0; core < system->core_count; core++) {
        const enum core_stop stop = system->cores[core].stop;
        if (!system->cores[core].is_queued &&
            (stop == CORE_AT_STORE || (stop == CORE_AT_LOAD && !trial->cores[core].asleep))) {
            arrput(trial->moves, ((struct noc_move){MOVE_CORE, core}));
        }
    }
    for (uint32_t core = 0; core < system->core_count && arrlenu(trial->moves) > 0; core++) {
        const struct trial_core *state = &trial->cores[core];
        if (!system->cores[core].is_queued && system->cores[core].stop == CORE_AT_LOAD && state->asleep &&
            state->torn && !state->stale) {
            arrput(trial->moves, ((struct noc_move){MOVE_POLL, core}));
        }
    }
}

static bool goes_on(void *context, bool ends_busy_round)
{
    struct noc_trial *trial = context;
    check_bounds(trial);
    if (ends_busy_round && ++trial->busy_rounds % ROUNDS_BEFORE_A_MOVE == 0 &&
        (list_moves(trial), arrlenu(trial->moves) > 0)) {
        trial->inexact = "a core keeps working while others wait for their turn";
        return false;
    }
    return !trial->over;
}

/* Runs all that needs no move. */
static void settle(struct noc_trial *trial)
{
    trial->busy_rounds = 0;
    if (!trial->over) {
        system_run(trial->system, SYSTEM_NO_BUDGET);
    }
}

static void wake_all(struct system *system)
{
    for (uint32_t i = 0; i < system->tile_count; i++) {
        system_wake(system, system->tiles[i].worker);
    }
}

static void start_launch(struct noc_trial *trial)
{
    const struct noc_setup *setup = trial->setup;
    struct noc_network *network = &trial->system->network;
    noc_timing_join(&trial->system->network);
    noc_order_join_all(&trial->order);
    for (size_t i = 0; i < arrlenu(setup->signals); i++) {
        const struct noc_update update = setup->signals[i];
        if (trial->launch == 0) {
            storage_update(network->storage, update);
            continue;
        }
        const struct noc_event event = {
            NOC_HOST,   .core = (uint16_t)trial->system->core_count, .transfer = INDEX_NONE,
            INDEX_NONE, .span = noc_word_span(update.word),          .value = update.operand};
        noc_network_update(network, noc_network_event(network, event), update);
    }
    noc_order_join_all(&trial->order);
    for (uint32_t core = 0; core < trial->system->core_count; core++) {
        uint32_t args[SETUP_ARGS_MAX + 1] = {trial->launch};
        memcpy(args + 1, setup->cores[core].args, sizeof setup->cores[core].args);
        if (!core_is_queue(&trial->system->cores[core])) {
            const struct core_program program = {setup->cores[core].code, 0, args, COUNT_OF(args)};
            system_load(&trial->system->cores[core], &program, CORE_UNBOUNDED);
        }
        trial->cores[core].exit = trial->cores[core].result = INDEX_NONE;
    }
    wake_all(trial->system);
    trial->launch++;
    trial->first_transfer = (uint32_t)arrlenu(network->trace.transfers);
    trial->in_kernels = trial->judged_exits = false;
}

static void start_kernels(struct noc_trial *trial)
{
    noc_order_join_all(&trial->order);
    noc_timing_join(&trial->system->network);
    trial->in_kernels = true;
    for (uint32_t core = 0; core < trial->system->core_count; core++) {
        system_continue(&trial->system->cores[core]);
    }
    wake_all(trial->system);
}

/* A loop that counts its turns may be a time-out. True if there is one to let run. */
static bool let_counting_run(struct noc_trial *trial)
{
    for (uint32_t core = 0; core < trial->system->core_count; core++) {
        if (trial->system->cores[core].stop == CORE_AT_LOAD && trial->cores[core].counting &&
            !trial->cores[core].stale) {
            trial->cores[core].runs_on = true;
            system_wake(trial->system, trial->system->cores[core].worker);
            return true;
        }
    }
    return false;
}

static bool all_at_end(const struct noc_trial *trial)
{
    for (uint32_t core = 0; core < trial->system->core_count; core++) {
        if (trial->system->cores[core].stop != CORE_AT_END) {
            return false;
        }
    }
    return true;
}

static void make_move(struct noc_trial *trial, struct noc_move move)
{
    if (move.kind == MOVE_LAUNCH) {
        start_launch(trial);
    } else if (move.kind == MOVE_STAGE) {
        size_t at = 0;
        while (trial->held[at] != move.stage) {
            at++;
        }
        arrdel(trial->held, at);
        noc_network_perform(&trial->system->network, move.stage);
    } else {
        if (plan_access(trial, move.core)) {
            system_pass(trial->system, &trial->system->cores[move.core]);
        }
        system_wake(trial->system, trial->system->cores[move.core].worker);
    }
}

static size_t run_to_a_choice(struct noc_trial *trial)
{
    for (settle(trial); !trial->over; settle(trial)) {
        list_moves(trial);
        if (!all_at_end(trial)) {
            if (arrlenu(trial->moves) > 0) {
                return arrlenu(trial->moves);
            }
            if (!system_relax(trial->system, RISCS_AHEAD) && !let_counting_run(trial) &&
                !system_relax(trial->system, NO_DEFERRAL)) {
                exit_checks_judge_deadlock(trial);
            }
        } else if (!trial->in_kernels) {
            start_kernels(trial);
        } else if (!trial->judged_exits) {
            exit_checks_judge_exits(trial);
        } else if (trial->launch < trial->setup->launches) {
            arrput(trial->moves, ((struct noc_move){MOVE_LAUNCH, trial->system->core_count}));
            return arrlenu(trial->moves);
        } else if (arrlenu(trial->moves) > 0) {
            make_move(trial, trial->moves[0]); /* no core is left to see in which order */
        } else {
            exit_checks_judge_contents(trial);
        }
    }
    ARRAY_CLEAR(trial->moves);
    return 0;
}

size_t noc_trial_begin(struct noc_trial *trial)
{
    system_reset(trial->system);
    oracle_hooks_start(
        trial, (struct system_policy){
                   .slice_steps = SLICE_STEPS, .goes_on = goes_on, .lets_pass = lets_pass, .holds_stage = holds_stage});
    ARRAY_CLEAR(trial->violations);
    ARRAY_CLEAR(trial->stuck);
    ARRAY_CLEAR(trial->held);
    index_map_clear(&trial->seen);
    for (uint32_t core = 0; core <= trial->system->core_count; core++) {
        trial->cores[core] = (struct trial_core){.history = choice_mix(core + 1)};
    }
    trial->cut = trial->inexact = NULL;
    trial->looks = trial->fingerprint = trial->launch = 0;
    trial->over = false;
    trial->roles_learnt = arrlenu(trial->roles->learnt);
    noc_setup_fill(trial->setup, &trial->system->storage);
    start_launch(trial);
    return run_to_a_choice(trial);
}

size_t noc_trial_move(struct noc_trial *trial, size_t move)
{
    make_move(trial, trial->moves[move]);
    return run_to_a_choice(trial);
}

bool noc_trial_is_sound(const struct noc_trial *trial)
{
    return arrlenu(trial->roles->learnt) == trial->roles_learnt;
}

bool noc_trial_end(struct noc_trial *trial)
{
    for (size_t i = 0; noc_trial_is_sound(trial) && i < arrlenu(trial->races.found); i++) {
        oracle_hooks_add_violation(trial, noc_race_violation(&trial->order, &trial->races.found[i]));
    }
    if (trial->over && all_at_end(trial)) {
        noc_cache_end(&trial->cache);
    }
    if (noc_trial_is_sound(trial)) {
        sanitizer_end(trial, trial->over && trial->judged_exits && trial->launch == trial->setup->launches);
    }
    return noc_trial_is_sound(trial);
}

uint64_t noc_trial_fingerprint(struct noc_trial *trial)
{
    uint64_t sum = trial->fingerprint + choice_mix(2 * trial->launch + trial->in_kernels);
    for (uint32_t index = 0; index < trial->system->core_count; index++) {
        struct trial_core *core = &trial->cores[index];
        const struct core *simulated = &trial->system->cores[index];
        if (core->digest_turns != simulated->turns) {
            core->digest_turns = simulated->turns;
            core->digest = noc_core_digest(simulated);
        }
        sum += choice_mix(core->history + core->learnt + core->digest + core->stale);
    }
    return sum;
}
