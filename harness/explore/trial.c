#include "harness/explore/trial.h"

#include <string.h>

#include "arch/noc/coprocessor.h"
#include "arch/noc/timing.h"
#include "arch/quasar/dm_core.h"
#include "generators/choice.h"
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
    noc_machine_init(&trial->machine, &setup->facts, count, setup->strict);
    trial->machine.tap = setup->tap;
    trial->machine.network.storage.backing = setup->memory;
    memset(trial->first_core, 0xFF, sizeof trial->first_core);
    for (uint32_t core = count; core-- > 0;) {
        trial->machine.cores[core].worker = setup->cores[core].worker;
        trial->machine.cores[core].code = setup->cores[core].code;
        trial->first_core[setup->cores[core].worker] = core;
        if (setup->cores[core].starts_compute) {
            noc_coprocessor_attach(&trial->machine, core);
        }
        if (setup->cores[core].hart != 0) {
            dm_core_attach(&trial->machine, core, setup->cores[core].hart);
        }
    }
    return trial;
}

void noc_trial_free(struct noc_trial *trial)
{
    noc_machine_free(&trial->machine);
    noc_order_free(&trial->order);
    noc_signals_free(&trial->signals);
    noc_races_free(&trial->races);
    noc_cache_free(&trial->cache);
    noc_contents_free(&trial->contents);
    sanitizer_free(&trial->sanitizer);
    arrfree(trial->moves);
    arrfree(trial->violations);
    arrfree(trial->stuck);
    arrfree(trial->queue);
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

static void run_stages(struct noc_trial *trial)
{
    struct noc_network *network = &trial->machine.network;
    const bool may_hold = trial->roles->all_contested || arrlenu(trial->roles->learnt) > 0;
    for (size_t i = 0; i < arrlenu(network->ready); i++) {
        struct noc_update updates[NOC_UPDATES_MAX];
        const uint32_t stage = network->ready[i];
        if (may_hold && any_contested(trial, updates, noc_stage_updates(network, stage, updates))) {
            arrput(trial->held, stage);
        } else {
            oracle_hooks_perform(trial, stage);
        }
    }
    ARRAY_CLEAR(network->ready);
}

/* Whether the core is in a loop that fails, as things stand. */
static bool falls_asleep(struct noc_trial *trial, uint32_t index)
{
    struct trial_core *core = &trial->cores[index];
    const struct poll_analysis *analysis =
        oracle_hooks_look_ahead(trial, index, oracle_hooks_polled_value(trial, index));
    core->counting = analysis->outcome == NOC_COUNTS;
    core->impatient &= analysis->outcome != NOC_SPINS;
    core->asleep = analysis->outcome != NOC_PASSES && !core->impatient;
    core->asleep =
        core->asleep || (trial->machine.cores[index].dm_core != NULL && dm_core_is_held(&trial->machine, index));
    uint32_t contested = noc_role_of(trial->roles, trial->machine.cores[index].word) >= ROLE_CONTESTED;
    for (uint32_t i = 0; analysis->outcome == NOC_SPINS && i < analysis->load_count; i++) {
        contested += noc_role_of(trial->roles, analysis->loads[i].word) >= ROLE_CONTESTED;
    }
    core->torn = contested > 1;
    if (core->counting) {
        trial->inexact = "a polling loop counts its turns, so it has no end of schedules";
    }
    return core->asleep;
}

static void run_core(struct noc_trial *trial, uint32_t index, uint32_t *steps_left)
{
    const uint32_t before = *steps_left;
    trial->cores[index].digest = 0;
    noc_core_run(&trial->machine, index, steps_left);
    trial->steps += before - *steps_left;
    noc_timing_run(&trial->machine, index, before - *steps_left);
}

/* Takes the core through the load or the store in front of it. */
static void pass(struct noc_trial *trial, uint32_t index)
{
    const struct noc_core *core = &trial->machine.cores[index];
    struct trial_core *state = &trial->cores[index];
    if (core->stop == NOC_AT_LOAD) {
        const bool unfenced = noc_signals_plan_wait(&trial->signals, index, core->word) &&
                              (core->through_cache ? oracle_hooks_wait_bypasses_cache(trial)
                                                   : trial->machine.network.grid->has_l1_cache &&
                                                         (uint32_t)core->word < NOC_FIRST_REGISTER);
        state->unfenced = unfenced;
        state->asleep = state->stale = unfenced && (core->cache_on || core->through_cache);
        if (state->stale) {
            return;
        }
    }
    if (core->coprocessor != NULL &&
        (core->stop == NOC_AT_LOAD ? noc_role_of(trial->roles, core->word) >= ROLE_CONTESTED
                                   : any_contested(trial, core->updates, core->update_count))) {
        trial->inexact = "a compute thread uses a contested signal, and only one order is run inside a coprocessor";
    }
    uint32_t one = 1;
    noc_core_permit(&trial->machine, index);
    run_core(trial, index, &one);
}

/* Runs the core until it needs a move or can do no more. True if it only used up its slice. */
static bool advance(struct noc_trial *trial, uint32_t index)
{
    const struct noc_core *core = &trial->machine.cores[index];
    for (uint32_t steps_left = SLICE_STEPS; steps_left > 0;) {
        if (core->stop == NOC_RUNNING) {
            run_core(trial, index, &steps_left);
            continue;
        }
        if (core->stop == NOC_AT_LOAD) {
            run_stages(trial);
            if (trial->cores[index].stale || falls_asleep(trial, index) ||
                noc_role_of(trial->roles, core->word) >= ROLE_CONTESTED) {
                return false;
            }
        } else if (core->stop != NOC_AT_STORE) {
            exit_checks_note_stop(trial, index);
            return false;
        } else if (any_contested(trial, core->updates, core->update_count)) {
            return false;
        }
        pass(trial, index);
    }
    return true;
}

static void check_bounds(struct noc_trial *trial)
{
    const struct noc_network *network = &trial->machine.network;
    if (trial->steps > TRIAL_STEPS_MAX) {
        trial->cut = "one schedule takes more than 400 million instructions";
    } else if (arrlenu(network->trace.events) > TRIAL_EVENTS_MAX) {
        trial->cut = "one schedule has more than 8 million events";
    } else if (noc_storage_bytes(&network->storage) + arrlenu(trial->order.clocks) * sizeof *trial->order.clocks >
               TRIAL_MEMORY_BYTES_MAX) {
        trial->cut = "one schedule needs more than 512 MiB";
    }
    trial->over |= trial->cut != NULL;
}

/* N-ORD-3: on the strict reading, writes on one channel have no cause between them, but keep their order on a word. */
static bool is_overtaking(const struct noc_trial *trial, uint32_t stage)
{
    const struct noc_event *events = trial->machine.network.trace.events;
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
    const struct noc_machine *machine = &trial->machine;
    ARRAY_CLEAR(trial->moves);
    for (size_t i = 0; i < arrlenu(trial->held); i++) {
        const uint32_t stage = trial->held[i];
        if (!is_overtaking(trial, stage)) {
            arrput(trial->moves, ((struct noc_move){MOVE_STAGE, machine->network.trace.events[stage].core, stage}));
        }
    }
    for (uint32_t core = 0; core < machine->core_count; core++) {
        const enum noc_stop stop = machine->cores[core].stop;
        if (!trial->cores[core].queued &&
            (stop == NOC_AT_STORE || (stop == NOC_AT_LOAD && !trial->cores[core].asleep))) {
            arrput(trial->moves, ((struct noc_move){MOVE_CORE, core}));
        }
    }
    for (uint32_t core = 0; core < machine->core_count && arrlenu(trial->moves) > 0; core++) {
        const struct trial_core *state = &trial->cores[core];
        if (!state->queued && machine->cores[core].stop == NOC_AT_LOAD && state->asleep && state->torn &&
            !state->stale) {
            arrput(trial->moves, ((struct noc_move){MOVE_POLL, core}));
        }
    }
}

/* Runs all that needs no move. */
static void settle(struct noc_trial *trial)
{
    uint32_t rounds = 0;
    for (run_stages(trial); arrlenu(trial->queue) > 0 && !trial->over;) {
        const size_t count = arrlenu(trial->queue);
        bool busy = false;
        for (size_t i = 0; i < count && !trial->over; i++) {
            const uint32_t core = trial->queue[i];
            trial->cores[core].queued = false;
            if (advance(trial, core)) {
                busy = true;
                oracle_hooks_wake(trial, trial->machine.cores[core].worker);
            }
            run_stages(trial);
            check_bounds(trial);
        }
        arrdeln(trial->queue, 0, count);
        if (busy && ++rounds % ROUNDS_BEFORE_A_MOVE == 0 && (list_moves(trial), arrlenu(trial->moves) > 0)) {
            trial->inexact = "a core keeps working while others wait for their turn";
            return;
        }
    }
}

static void start_launch(struct noc_trial *trial)
{
    const struct noc_setup *setup = trial->setup;
    struct noc_network *network = &trial->machine.network;
    noc_timing_join(&trial->machine);
    noc_order_join_all(&trial->order);
    for (size_t i = 0; i < arrlenu(setup->signals); i++) {
        const struct noc_update update = setup->signals[i];
        if (trial->launch == 0) {
            *noc_storage_word(&network->storage, update.word) = update.operand;
            continue;
        }
        const struct noc_event event = {
            NOC_HOST,   .core = (uint16_t)trial->machine.core_count, .transfer = INDEX_NONE,
            INDEX_NONE, .span = noc_word_span(update.word),          .value = update.operand};
        noc_network_update(network, noc_network_event(network, event), update);
    }
    noc_order_join_all(&trial->order);
    for (uint32_t core = 0; core < trial->machine.core_count; core++) {
        uint32_t args[SETUP_ARGS_MAX + 1] = {trial->launch};
        memcpy(args + 1, setup->cores[core].args, sizeof setup->cores[core].args);
        noc_core_start(&trial->machine, core, args, COUNT_OF(args));
        trial->cores[core].exit = trial->cores[core].result = INDEX_NONE;
        oracle_hooks_wake(trial, setup->cores[core].worker);
    }
    trial->launch++;
    trial->first_transfer = (uint32_t)arrlenu(network->trace.transfers);
    trial->in_kernels = trial->judged_exits = false;
}

static void start_kernels(struct noc_trial *trial)
{
    noc_order_join_all(&trial->order);
    noc_timing_join(&trial->machine);
    trial->in_kernels = true;
    for (uint32_t core = 0; core < trial->machine.core_count; core++) {
        noc_core_permit(&trial->machine, core);
        oracle_hooks_wake(trial, trial->machine.cores[core].worker);
    }
}

/* A loop that counts its turns may be a time-out. True if there is one to let run. */
static bool lose_patience(struct noc_trial *trial)
{
    for (uint32_t core = 0; core < trial->machine.core_count; core++) {
        if (trial->machine.cores[core].stop == NOC_AT_LOAD && trial->cores[core].counting &&
            !trial->cores[core].stale) {
            trial->cores[core].impatient = true;
            oracle_hooks_wake(trial, trial->machine.cores[core].worker);
            return true;
        }
    }
    return false;
}

static bool all_at_end(const struct noc_trial *trial)
{
    for (uint32_t core = 0; core < trial->machine.core_count; core++) {
        if (trial->machine.cores[core].stop != NOC_AT_END) {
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
        oracle_hooks_perform(trial, move.stage);
    } else {
        pass(trial, move.core);
        oracle_hooks_wake(trial, trial->machine.cores[move.core].worker);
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
            if (!noc_coprocessors_run_ahead(&trial->machine) && !lose_patience(trial) &&
                !noc_coprocessors_lose_patience(&trial->machine)) {
                exit_checks_judge_deadlock(trial);
            }
        } else if (!trial->in_kernels) {
            start_kernels(trial);
        } else if (!trial->judged_exits) {
            exit_checks_judge_exits(trial);
        } else if (trial->launch < trial->setup->launches) {
            arrput(trial->moves, ((struct noc_move){MOVE_LAUNCH, trial->machine.core_count}));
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
    noc_machine_reset(&trial->machine);
    oracle_hooks_start(trial);
    ARRAY_CLEAR(trial->violations);
    ARRAY_CLEAR(trial->stuck);
    ARRAY_CLEAR(trial->queue);
    ARRAY_CLEAR(trial->held);
    index_map_clear(&trial->seen);
    for (uint32_t core = 0; core <= trial->machine.core_count; core++) {
        trial->cores[core] = (struct trial_core){.history = choice_mix(core + 1)};
    }
    trial->cut = trial->inexact = NULL;
    trial->steps = trial->looks = trial->fingerprint = trial->launch = 0;
    trial->over = false;
    trial->roles_learnt = arrlenu(trial->roles->learnt);
    noc_setup_fill(trial->setup, &trial->machine.network.storage);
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
    for (uint32_t index = 0; index < trial->machine.core_count; index++) {
        struct trial_core *core = &trial->cores[index];
        core->digest = core->digest != 0 ? core->digest : noc_core_digest(&trial->machine, index);
        sum += choice_mix(core->history + core->learnt + core->digest + core->stale);
    }
    return sum;
}
