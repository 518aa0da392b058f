#include "arch/tile/tile.h"

#include <assert.h>

#include "arch/tensix/values.h"
#include "arch/tile/bus.h"
#include "base/memory.h"

enum { SOFT_RESET_AT_START = 0x47800 };

static struct core *acting_queue(const struct tile *tile)
{
    return tile->by_kind[CORE_QUEUE0 + tile->tensix.thread->id];
}

/* A queue cannot stop in front of a load as a RISC does, so it cannot read what a policy may take for a signal. */
static bool load_register(void *context, uint32_t address, uint32_t *value)
{
    struct core *queue = acting_queue(context);
    uint32_t loaded;
    queue->access.word = address;
    if ((core_stops_at_signals(queue) && address_map_place(queue, address) != INDEX_NONE) ||
        !address_map_peek(queue, address, &loaded)) {
        bus_unknown_register(queue, false);
        return false;
    }
    *value = loaded;
    return true;
}

static enum bus_reply store_word(struct core *core, uint32_t address, uint32_t value)
{
    const struct mapping to = address_map_find(core, address);
    core->access.word = address;
    return to.device->store ? to.device->store(core, to.at, sizeof value, value) : bus_unknown_register(core, true);
}

/* A queue stops in front of its store as any core does, even while its TRISC is the one that is taking a turn. */
static bool store_register(void *context, uint32_t address, uint32_t value)
{
    struct core *queue = acting_queue(context);
    const enum bus_reply reply = store_word(queue, address, value);
    if (reply == BUS_BLOCKED) {
        core_wake(queue);
    }
    return reply == BUS_DONE || reply == BUS_DONE_PAUSE;
}

static void unpacker_reads(void *context, uint32_t address, uint32_t size_bytes, uint8_t *bytes, uint8_t *unknown_flags)
{
    const struct tile *tile = context;
    struct tile_shared *shared = tile->shared;
    const struct noc_span span = {tile->worker, address, size_bytes};
    shared->computed_bytes += size_bytes;
    storage_read_flagged(shared->storage, span, bytes, unknown_flags);
    if (RARELY(shared->network->suspect.unknown_flags != 0)) {
        noc_network_read_flags(shared->network, span, unknown_flags);
    }
}

static void packer_writes(void *context, uint32_t address, uint32_t size_bytes, const uint8_t *bytes,
                          const uint8_t *unknown_flags)
{
    const struct tile *tile = context;
    struct tile_shared *shared = tile->shared;
    const struct noc_span span = {tile->worker, address, size_bytes};
    shared->computed_bytes += size_bytes;
    storage_write_flagged(shared->storage, span, bytes, unknown_flags);
    if (shared->observer.packer_writes != NULL) {
        shared->observer.packer_writes(shared->observer.context, span);
    }
}

static void note_fault(void *context, struct fault fault)
{
    struct tile *tile = context;
    struct core *core = tile->tensix.by_risc ? tile->acting : acting_queue(tile);
    /* What the BRISC leaves unbalanced has no queue of its own. */
    core = core != NULL ? core : tile->by_kind[CORE_BRISC];
    if (fault.kind == FAULT_UNBALANCED && core_is_traced(core)) {
        *core_push_site(core, core->thread->at_gate.push) = (struct noc_site){{fault.pc}};
    }
    core_note_fault(core, fault);
}

static void connect(struct tile *tile, struct core *core)
{
    core->tile = tile;
    core->shared = tile->shared;
    core->worker = tile->worker;
    address_map_connect(core);
}

void tile_init(struct tile *tile, struct tile_shared *shared, uint32_t worker, struct core *cores, uint32_t core_count)
{
    struct tensix *tensix = &tile->tensix;
    tile->shared = shared;
    tile->layout = tile_layout(shared->facts.chip);
    tile->worker = worker;
    tile->cores = cores;
    tile->core_count = core_count;
    tile->has_used_nius = true;
    tensix->chip = tensix_chip(shared->facts.chip);
    tensix->port =
        (struct tensix_port){tile, worker, load_register, store_register, unpacker_reads, packer_writes, note_fault};
    struct core **risc = tile->riscs;
    for (struct core *core = cores; core < cores + core_count; core++) {
        if (!core_is_queue(core)) {
            *risc++ = core;
        }
        assert(tile->by_kind[core->kind] == NULL);
        tile->by_kind[core->kind] = core;
        tile->has_coprocessor |= core_computes(core);
        connect(tile, core);
    }
    for (enum thread id = 0; id < THREAD_COUNT; id++) {
        struct core *trisc = tile->by_kind[CORE_TRISC0 + id], *queue = tile->by_kind[CORE_QUEUE0 + id];
        assert((trisc != NULL) == (tile->has_coprocessor && id < tile->layout->trisc_count) && !trisc == !queue);
        if (trisc != NULL && queue != NULL) {
            trisc->thread = queue->thread = &tensix->state.threads[id];
            queue->hart = trisc->hart;
        }
    }
    if (tile->has_coprocessor) {
        tensix_init(tensix);
    }
    if (tile->has_coprocessor && tile->by_kind[CORE_BRISC] != NULL) {
        tile->by_kind[CORE_BRISC]->thread = &tensix->state.threads[THREAD_BRISC];
    }
}

void tile_release(struct tile *tile)
{
    hart_code_free(tile->l1_code);
    values_free(tile->values);
}

void tile_clear_outcome(struct tile *tile)
{
    struct outcome *outcome = &tile->tensix.outcome;
    for (struct thread_outcome *thread = outcome->threads; thread < outcome->threads + THREAD_COUNT; thread++) {
        thread->trap_count = 0;
        thread->worked_before_trap = thread->worked_after_trap = thread->heard_others = false;
    }
    for (struct fault *fault = outcome->faults; fault < outcome->faults + FAULT_KIND_COUNT; fault++) {
        if (fault->rule != NULL) {
            *fault = (struct fault){0};
        }
    }
}

static void reset_control(struct tile *tile)
{
    tensix_reset(&tile->tensix);
    tile_clear_outcome(tile);
    memset(tile->outboxes, 0, sizeof tile->outboxes);
}

void tile_reset_coprocessor(struct tile *tile)
{
    reset_control(tile);
    tile->has_stale_values = true;
    tile_prepare(tile);
}

void tile_copy_coprocessor(struct tile *to, const struct tile *from)
{
    to->tensix.state = from->tensix.state;
    memcpy(to->outboxes, from->outboxes, sizeof to->outboxes);
    memcpy(to->reset_pcs, from->reset_pcs, sizeof to->reset_pcs);
    if (from->tensix.values != NULL) {
        to->values = to->values != NULL ? to->values : values_new();
        values_copy(to->values, from->values);
        to->has_stale_values = false;
    }
}

void tile_reset(struct tile *tile)
{
    if (tile->has_coprocessor) {
        reset_control(tile);
    }
    for (uint32_t noc = 0; tile->has_used_nius && noc < NOC_COUNT; noc++) {
        niu_reset(&tile->nius[noc]);
    }
    if (tile->l1_code != NULL) {
        hart_code_free(tile->l1_code);
        tile->l1_code = NULL;
    }
    tile->has_used_nius = tile->may_be_unbalanced = false;
    tile->has_stale_values = true;
    tile->relaxation = IN_STEP;
    tile->soft_reset = SOFT_RESET_AT_START;
    memset(tile->reset_pcs, 0, sizeof tile->reset_pcs);
    tile->debugger = (struct debugger){0};
    for (struct core *core = tile->cores; core < tile->cores + tile->core_count; core++) {
        core->stop = CORE_IN_RESET;
        core->is_queued = core->is_clock_counted = false;
        core->clock = core->control_csr = 0;
        ARRAY_CLEAR(core->printed);
    }
}

void tile_observe(struct tile *tile, const struct observer *observer)
{
    tile->tensix.observer = observer;
    tile->queues_pushes = observer != NULL || tile->single_steps || tile->shared->observer.event != NULL;
}

void tile_prepare(struct tile *tile)
{
    const struct system_policy *policy = &tile->shared->policy;
    struct tensix *tensix = &tile->tensix;
    tile->single_steps = policy->choose != NULL;
    tensix->defers_misuse = policy->choose == NULL;
    tensix->releases_wait = policy->releases_wait && policy->choose != NULL;
    tile_observe(tile, tensix->observer);
    tensix->values = NULL;
    if (tile->has_coprocessor && !policy->skips_values) {
        if (tile->values == NULL) {
            tile->values = values_new();
        } else if (tile->has_stale_values) {
            values_reset(tile->values);
        }
        tile->has_stale_values = false;
        tensix->values = tile->values;
    }
}

struct dest_use tile_take_dest_use(struct tile *tile)
{
    struct dest_use *use = values_dest_use(tile->values);
    const struct dest_use taken = *use;
    *use = (struct dest_use){0};
    return taken;
}

ALWAYS_INLINE enum thread_end thread_end_of(const struct core *trisc)
{
    if (trisc == NULL || trisc->stop == CORE_IN_RESET) {
        return THREAD_ABSENT;
    }
    const struct tensix_thread *queue = trisc->thread;
    if (trisc->stop == CORE_AT_TRAP) {
        return THREAD_TRAPPED;
    }
    if (queue->faulted) {
        return THREAD_FAULTED;
    }
    if (queue->cut || trisc->stop == CORE_CUT) {
        return THREAD_CUT;
    }
    return trisc->stop == CORE_AT_END && !queue->gate_full ? THREAD_FINISHED : THREAD_STUCK;
}

void tile_outcome(const struct tile *tile, struct outcome *outcome)
{
    memory_copy(outcome, &tile->tensix.outcome, sizeof *outcome);
    for (enum thread id = 0; id < THREAD_COUNT; id++) {
        const struct core *trisc = tile->by_kind[CORE_TRISC0 + id];
        struct thread_outcome *thread = &outcome->threads[id];
        thread->end = thread_end_of(trisc);
        if (thread->end == THREAD_ABSENT) {
            continue;
        }
        const struct tensix_thread *queue = trisc->thread;
        const bool is_at_gate =
            queue->gate_full && thread->end != THREAD_TRAPPED && (thread->end != THREAD_CUT || queue->cut);
        thread->pc = is_at_gate ? queue->at_gate.pc : trisc->hart->pc;
        if (thread->end == THREAD_STUCK) {
            thread->waits_for = is_at_gate ? queue->waits_for : trisc->waits_for;
        }
    }
}

bool tile_has_finished(const struct tile *tile)
{
    for (enum thread id = 0; id < THREAD_COUNT; id++) {
        const enum thread_end end = thread_end_of(tile->by_kind[CORE_TRISC0 + id]);
        if (end != THREAD_FINISHED && end != THREAD_ABSENT) {
            return false;
        }
    }
    return true;
}

bool tile_awaits_signal(const struct tile *tile)
{
    for (const struct core *core = tile->cores; core < tile->cores + tile->core_count; core++) {
        if (core_is_trisc(core) &&
            (core->stop == CORE_AT_LOAD || (core->stop == CORE_BLOCKED && core->waits_for == word_from_brisc))) {
            return true;
        }
    }
    return false;
}

bool tile_has_computed(const struct tile *tile)
{
    for (const struct core *core = tile->cores; core < tile->cores + tile->core_count; core++) {
        if (core_computes(core) && core->stop != CORE_AT_END) {
            return false;
        }
    }
    return true;
}

void tile_check_balance(struct tile *tile)
{
    tile->may_be_unbalanced = false;
    tile->tensix.outcome.faults[FAULT_UNBALANCED] = (struct fault){0};
    tensix_check_balance(&tile->tensix);
    for (enum thread sender = 0; sender < THREAD_COUNT; sender++) {
        if (tile->outboxes[sender].count > 0) {
            tensix_unbalanced(&tile->tensix, (struct culprit){sender, tile->outboxes[sender].letters[0].pc}, "T-MAP-4",
                              "a word is left in a mailbox");
        }
    }
    if (tile->outboxes[BRISC_MAILBOX].count > 0) {
        const enum thread receiver = tile->outboxes[BRISC_MAILBOX].letters[0].receiver;
        tensix_unbalanced(&tile->tensix, (struct culprit){receiver, tile->by_kind[CORE_TRISC0 + receiver]->hart->pc},
                          "T-MAP-4", "a word from the BRISC is left in a mailbox");
    }
}

bool tile_read_register(struct tile *tile, uint32_t address, uint32_t *value)
{
    struct core host = {.kind = CORE_HOST};
    connect(tile, &host);
    return address_map_peek(&host, address, value);
}

bool tile_write_register(struct tile *tile, uint32_t address, uint32_t value)
{
    struct core host = {.kind = CORE_HOST};
    connect(tile, &host);
    return store_word(&host, address, value) != BUS_FAULT;
}
