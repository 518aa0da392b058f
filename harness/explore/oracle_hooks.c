#include "harness/explore/oracle_hooks.h"

#include "arch/tile/first_turn.h"
#include "generators/choice.h"
#include "harness/explore/compute_trace.h"
#include "harness/explore/exit_checks.h"
#include "oracles/noc/quasar.h"
#include "oracles/noc/remedies.h"

enum { VIOLATIONS_MAX = 32 };

static const struct noc_event *event_at(const struct noc_trial *trial, uint32_t event)
{
    return &trial->system->network.trace.events[event];
}

struct compute_trace *oracle_hooks_compute_trace(const struct noc_trial *trial, const struct core *core)
{
    return trial->compute_traces[core->tile - trial->system->tiles];
}

enum fault_setting oracle_hooks_fault_setting(const struct noc_trial *trial)
{
    return trial->setup->strict ? FAULT_IN_STRICT_PROGRAM : FAULT_IN_PROGRAM;
}

/* The same for an event in every schedule that has it. */
static uint64_t identity_of(const struct noc_trial *trial, uint32_t event)
{
    const uint32_t origin = noc_origin(&trial->system->network.trace, event);
    return choice_mix(trial->identities[origin] + (event - origin));
}

void oracle_hooks_add_violation(struct noc_trial *trial, struct noc_violation violation)
{
    if (trial->system->network.grid->has_dm_cores) {
        violation = noc_quasar_violation(&trial->system->network.trace, violation);
    }
    for (size_t i = 0; i < arrlenu(trial->violations); i++) {
        const struct noc_violation *old = &trial->violations[i];
        if (old->what == violation.what &&
            event_at(trial, old->event)->site == event_at(trial, violation.event)->site) {
            return;
        }
    }
    if (arrlenu(trial->violations) < VIOLATIONS_MAX) {
        arrput(trial->violations, violation);
    }
}

static void add_violation(void *context, struct noc_violation violation)
{
    oracle_hooks_add_violation(context, violation);
}

bool oracle_hooks_wait_bypasses_cache(const struct noc_trial *trial)
{
    for (size_t i = 0; i < arrlenu(trial->signals.needed); i++) {
        if (!event_at(trial, trial->signals.needed[i])->cached) {
            return true;
        }
    }
    return false;
}

const struct poll_analysis *oracle_hooks_look_ahead(void *context, uint32_t core, uint32_t value)
{
    struct noc_trial *trial = context;
    const noc_word word = trial->system->cores[core].word;
    if (noc_role_of(trial->roles, word) >= ROLE_CONTESTED) {
        noc_look_ahead(&trial->system->cores[core], value, &trial->analysis);
    } else if (!noc_look_ahead_as_loop(&trial->system->cores[core], value, &trial->analysis)) {
        noc_roles_raise(trial->roles, word, ROLE_CONTESTED);
    }
    trial->looks += 1 + trial->analysis.load_count / 16;
    if (trial->analysis.outcome != NOC_PASSES) {
        noc_roles_examine_loop(trial->roles, core, &trial->analysis);
    }
    return &trial->analysis;
}

static uint32_t value_of(void *context, noc_word word)
{
    return storage_word(&((struct noc_trial *)context)->system->storage, word);
}

uint32_t oracle_hooks_polled_value(struct noc_trial *trial, uint32_t core)
{
    return value_of(trial, trial->system->cores[core].word);
}

static bool is_signal(void *context, noc_word word)
{
    return noc_role_of(((struct noc_trial *)context)->roles, word) >= ROLE_SIGNAL;
}

static bool is_contested(void *context, noc_word word)
{
    return noc_role_of(((struct noc_trial *)context)->roles, word) >= ROLE_CONTESTED;
}

static void contest(void *context, noc_word word)
{
    noc_roles_raise(((struct noc_trial *)context)->roles, word, ROLE_CONTESTED);
}

static bool find_signal(void *context, struct noc_span span, uint32_t *address)
{
    return noc_roles_find_signal(((struct noc_trial *)context)->roles, span, address);
}

static bool precedes(void *context, uint32_t first, uint32_t second)
{
    return noc_order_precedes(&((struct noc_trial *)context)->order, first, second);
}

static bool stops_core(void *context, uint32_t core, noc_word word, bool loading)
{
    struct noc_trial *trial = context;
    if (loading && !is_signal(trial, word)) {
        noc_roles_examine_load(trial->roles, &trial->system->cores[core]);
    }
    return is_signal(trial, word);
}

static void cache_hit(void *context, uint32_t event, struct noc_span span, uint32_t filled)
{
    noc_races_cache_hit(&((struct noc_trial *)context)->races, event, span, filled);
}

static void applies(void *context, noc_word word, bool fetches)
{
    noc_roles_raise(((struct noc_trial *)context)->roles, word, fetches ? ROLE_FETCHED : ROLE_SIGNAL);
}

static void fences(void *context, uint32_t core)
{
    noc_races_fence(&((struct noc_trial *)context)->races, core);
}

static void follows(void *context, uint32_t event, uint32_t earlier)
{
    noc_order_acquire(&((struct noc_trial *)context)->order, event, earlier);
}

/* A fault that stops its core is judged at the core's turn. Of what is left unbalanced, the first explains the rest. */
static void note_fault(void *context, uint32_t index, const struct fault *fault)
{
    struct noc_trial *trial = context;
    struct core *core = &trial->system->cores[index];
    const enum fault_setting setting = oracle_hooks_fault_setting(trial);
    const struct fault *first = &core->tile->tensix.outcome.faults[fault->kind];
    if (fault_stops_core(fault->kind) || fault_verdict(fault, setting) == VERDICT_COUNT ||
        (fault->kind == FAULT_UNBALANCED && (first->what != fault->what || first->pc != fault->pc))) {
        return;
    }
    const uint32_t event = core_event(core, NOC_MISUSE, fault->span);
    oracle_hooks_add_violation(trial,
                               noc_fault_violation(fault, setting, compute_trace_is_on_dest(core, fault), event));
}

/* A core that uses what an atomic returned sees that atomic's place among all the changes to its word. */
static void use_result(struct noc_trial *trial, uint32_t load, struct noc_span span)
{
    const uint32_t ack = trial->cores[event_at(trial, load)->core].result;
    if (ack == INDEX_NONE || !noc_spans_overlap(event_at(trial, ack)->span, span)) {
        return;
    }
    if (event_at(trial, load)->cached) {
        oracle_hooks_add_violation(trial, noc_cached_result_violation(load, span));
    }
    const noc_word word = noc_word_at(event_at(trial, ack - 1)->span.memory, event_at(trial, ack - 1)->span.address);
    noc_roles_raise(trial->roles, word, ROLE_FETCHED);
    if (!noc_order_precedes(&trial->order, ack, load)) {
        oracle_hooks_add_violation(trial, noc_early_result_violation(load, ack, span));
        return;
    }
    const struct noc_change *changes;
    const size_t count = noc_signals_changes(&trial->signals, word, &changes);
    for (size_t i = 0; i < count && changes[i].event != ack - 1; i++) {
        noc_order_acquire(&trial->order, load, changes[i].event);
    }
}

/* A wait adds to the fingerprint only what it newly shows, so that going round a loop again changes nothing. */
static void note_wait(struct noc_trial *trial, uint32_t index)
{
    const struct noc_event *wait = event_at(trial, index);
    struct trial_core *core = &trial->cores[wait->core];
    const uint32_t *needed = trial->signals.needed;
    const noc_word word = noc_word_at(wait->span.memory, wait->span.address);
    noc_cache_access(&trial->cache, index, wait->span, false);
    noc_signals_commit_wait(&trial->signals, index);
    noc_cache_waited(&trial->cache, index, wait->cached && oracle_hooks_wait_bypasses_cache(trial));
    noc_races_read_back(&trial->races, wait->core, wait->span);
    use_result(trial, index, wait->span);
    for (size_t i = 0; i < arrlenu(needed); i++) {
        arrput(trial->system->network.trace.releases, ((struct noc_release){needed[i], index}));
        core->learnt += identity_of(trial, needed[i]);
    }
    const uint64_t key = choice_mix(core->history + word) + wait->site;
    if (is_contested(trial, word)) {
        core->saw_contested = true;
    } else if (index_map_get(&trial->seen, key) == INDEX_NONE) {
        index_map_put(&trial->seen, key, 0);
        core->learnt += choice_mix(key);
    }
    if (core->unfenced) {
        oracle_hooks_add_violation(trial, noc_unfenced_violation(index, arrlast(needed), wait->span));
    }
}

static void judge_event(struct noc_trial *trial, uint32_t index)
{
    const struct noc_event *event = event_at(trial, index);
    struct trial_core *core = &trial->cores[event->core];
    uint32_t stream, offset;
    noc_order_add(&trial->order, index);
    sanitizer_event(trial, index);
    if (event->kind == NOC_WAIT) {
        if (!trial->over) {
            note_wait(trial, index);
        }
        return;
    }
    const uint64_t state = core->saw_contested ? noc_core_digest(&trial->system->cores[event->core]) : 0;
    core->history = choice_mix(choice_mix(core->history + core->learnt + state) + event->site) + event->span.address;
    core->learnt = 0;
    core->saw_contested = false;
    arrsetlen(trial->identities, (size_t)index + 1);
    trial->identities[index] = core->history;
    if (event->kind == NOC_HOST) {
        noc_cache_access(&trial->cache, index, event->span, true);
    }
    if (event->kind == NOC_STORE && noc_stream_at(event->span.address, &stream, &offset) &&
        offset == trial->system->network.grid->cb_pushed) {
        const uint32_t start = trial->setup->facts.l1_start;
        noc_races_hand_over(&trial->races, index,
                            (struct noc_span){event->span.memory, start, NOC_FIRST_REGISTER - start});
    }
}

static void note_event(void *context, uint32_t index)
{
    struct noc_trial *trial = context;
    const struct core *core = &trial->system->cores[event_at(trial, index)->core];
    judge_event(trial, index);
    if (event_at(trial, index)->kind != NOC_HOST && core_computes(core)) {
        compute_trace_event(oracle_hooks_compute_trace(trial, core), core, index);
    }
}

static void note_issue(struct noc_trial *trial, uint32_t issue)
{
    const struct noc_event *event = event_at(trial, issue);
    const struct noc_transfer *transfer = &trial->system->network.trace.transfers[event->transfer];
    if (transfer->kind == NOC_WRITE && !transfer->immediate) {
        noc_races_hand_over(&trial->races, issue, event[1].span);
    } else if (transfer->kind == NOC_ATOMIC && !transfer->posted) {
        trial->cores[event->core].result = issue + transfer->stage_count;
    }
}

/* A transfer that reads a signal cannot tell the landing of the value that it already has. In a schedule where it has
 * another, the race is seen. */
static bool lands_same_value(struct noc_trial *trial, uint32_t stage, noc_word word)
{
    struct noc_update updates[NOC_UPDATES_MAX];
    const uint32_t count =
        event_at(trial, stage)->kind == NOC_LAND ? noc_stage_updates(&trial->system->network, stage, updates) : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (updates[i].word == word) {
            return updates[i].operand == value_of(trial, word);
        }
    }
    return false;
}

static void note_access(void *context, uint32_t index, struct noc_span span, bool writes)
{
    struct noc_trial *trial = context;
    const struct noc_event *event = event_at(trial, index);
    if (span.memory < NOC_FIRST_DRAM && span.address >= NOC_FIRST_REGISTER) {
        if (event->kind == NOC_ISSUE) {
            note_issue(trial, index);
        }
        if (event->kind != NOC_LAND) {
            noc_races_access(&trial->races, index, span, writes ? NOC_WRITES : NOC_READS);
        }
        return;
    }
    noc_cache_access(&trial->cache, index, span, writes);
    if (event->kind == NOC_FLUSH || event->kind == NOC_DISCARD) {
        return;
    }
    const struct noc_span raced = sanitizer_access(trial, index, span, writes);
    if (event->kind == NOC_APPLY) {
        noc_roles_raise(trial->roles, noc_word_at(span.memory, span.address), ROLE_SIGNAL);
    } else if (event->kind == NOC_LOAD) {
        use_result(trial, index, span);
    }
    if (writes) {
        system_wake(trial->system, span.memory);
    }
    if (!writes || span.size > NOC_L1_ALIGNMENT || raced.size == 0) {
        noc_races_access(&trial->races, index, raced, writes ? NOC_WRITES : NOC_READS);
        return;
    }
    for (uint32_t at = span.address, end = span.address + span.size; at < end; at = (at | 3) + 1) {
        const struct noc_span part = {span.memory, at, ((at | 3) < end ? (at | 3) + 1 : end) - at};
        const noc_word word = noc_word_at(span.memory, at);
        if (!is_signal(trial, word)) {
            noc_races_access(&trial->races, index, part, NOC_WRITES);
        } else if (!lands_same_value(trial, index, word)) {
            noc_races_access(&trial->races, index, part, NOC_SIGNALS);
        }
    }
}

static void note_update(void *context, uint32_t event, struct noc_update update)
{
    struct noc_trial *trial = context;
    const enum noc_role role = noc_role_of(trial->roles, update.word);
    if (role == ROLE_DATA) {
        return;
    }
    sanitizer_update(trial, event, update);
    noc_signals_change(&trial->signals, event, update);
    system_wake(trial->system, (uint32_t)(update.word >> 32));
    if (role >= ROLE_CONTESTED) {
        const uint64_t word = choice_mix(update.word), old = value_of(trial, update.word);
        if (event_at(trial, event)->kind == NOC_STORE && !update.adds && update.operand == old) {
            noc_races_supersede(&trial->races, event, noc_word_span(update.word));
        }
        trial->fingerprint += choice_mix(word + (uint32_t)(update.adds ? old + update.operand : update.operand)) -
                              choice_mix(word + old) +
                              choice_mix(identity_of(trial, event) + word + (role == ROLE_FETCHED ? old : 0));
    }
}

static void judge_delivery(void *context, uint32_t stage)
{
    struct noc_trial *trial = context;
    const struct noc_event *event = event_at(trial, stage);
    if (!trial->setup->checks_contents || (event->kind != NOC_LAND && event->kind != NOC_APPLY)) {
        return;
    }
    /* Registers, and the firmware's own words that atomics use, are in no region. */
    const struct setup_region *region = noc_setup_region(trial->setup, event->span);
    const bool is_register = event->span.memory < NOC_FIRST_DRAM && event->span.address >= NOC_FIRST_REGISTER;
    const bool guarded = region != NULL ? region->expects : event->kind == NOC_LAND && !is_register;
    uint8_t bytes[NOC_PACKET_BYTES_MAX];
    struct noc_violation violation;
    storage_read(&trial->system->storage, event->span, bytes);
    if (noc_contents_land(&trial->contents, stage, event->span, bytes, guarded, &violation)) {
        oracle_hooks_add_violation(trial, violation);
    }
}

void oracle_hooks_start(struct noc_trial *trial, struct system_policy policy)
{
    struct system *system = trial->system;
    const struct system_observer observer = {trial,
                                             .fault = note_fault,
                                             .stopped = exit_checks_note_stop,
                                             .event = note_event,
                                             .access = note_access,
                                             .update = note_update,
                                             .performed = judge_delivery,
                                             .follows = follows,
                                             .cache_hit = cache_hit,
                                             .fences = fences,
                                             .steers = sanitizer_steers};
    policy.context = trial;
    policy.is_signal = stops_core;
    policy.find_signal = find_signal;
    policy.applies = applies;
    policy.precedes = precedes;
    system_attach(system, &policy, &observer);
    for (uint32_t i = 0; i < system->tile_count; i++) {
        if (trial->compute_traces[i] != NULL) {
            compute_trace_start(trial->compute_traces[i]);
        }
    }
    noc_order_start(&trial->order, &system->network.trace, system->core_count, trial->setup->strict);
    noc_signals_start(&trial->signals, &trial->order,
                      (struct noc_witness){trial, oracle_hooks_look_ahead, value_of, is_signal, is_contested, contest});
    noc_races_start(&trial->races, &trial->order);
    trial->races.zeros_start = trial->setup->facts.mailboxes_end;
    trial->races.zeros_end = trial->setup->facts.zeros_end;
    noc_contents_start(&trial->contents, trial->setup->deliveries, arrlenu(trial->setup->deliveries));
    noc_cache_start(&trial->cache, &trial->races, add_violation, trial);
    sanitizer_start(trial);
}
