#include "arch/noc/coprocessor.h"

#include <string.h>

#include "arch/noc/niu.h"
#include "arch/noc/tensix_order.h"
#include "arch/noc/timing.h"
#include "arch/tensix/units.h"
#include "arch/tensix/values.h"
#include "base/memory.h"

/* Those of the fabric count from 0. A worker's packers keep their order among themselves. */
#define UNIT_CHANNEL(worker, unit) (1U << 31 | (worker) << 4 | ((unit) < UNIT_PACKER0 ? (unit) : UNIT_PACKER0))

/* T-PROTO-2: it counts the filled sections of Dest. */
enum { DEST_SEMAPHORE = 1 };

enum relaxation { IN_STEP, RISCS_AHEAD, NO_DEFERRAL };

struct noc_coprocessor {
    struct noc_machine *machine;
    struct noc_core *cores;
    struct observer observer;
    void *tapped; /* what the machine's tap gave for this run, or NULL */
    struct register_port port;
    struct outcome outcome;
    /* All zero at the start of a run. */
    struct coprocessor_state {
        enum relaxation relaxation; /* it holds while the coprocessor's count of effects is `relaxed_at` */
        uint64_t relaxed_at;
        struct tensix_order tensix_order;
        struct vector_clock told[ORDER_ACTORS];
        struct noc_site sites[NOC_THREADS][PUSHES_KEPT];
        struct dest_turn {
            bool worked, passed_over; /* on Dest, and then waited for it again */
        } dest_turns[NOC_THREADS];    /* since the thread last moved DEST_SEMAPHORE */
        struct unit_access {
            uint32_t stage; /* one more than it, or 0 */
            uint32_t thread, push;
        } accesses[L1_UNITS]; /* the latest */
    } state;
    struct tile tile;
};

static uint32_t actor_of(const struct noc_core *core)
{
    return (uint32_t)(core - core->coprocessor->cores);
}

static uint32_t index_of(const struct noc_coprocessor *coprocessor, uint32_t actor)
{
    return (uint32_t)(coprocessor->cores - coprocessor->machine->cores) + actor;
}

static struct core *risc_of(const struct noc_core *core)
{
    return &core->coprocessor->tile.cores[actor_of(core) % NOC_THREADS];
}

static enum relaxation relaxation_of(const struct noc_coprocessor *coprocessor)
{
    return coprocessor->tile.tensix.effects == coprocessor->state.relaxed_at ? coprocessor->state.relaxation : IN_STEP;
}

static void wake(struct noc_coprocessor *coprocessor, uint32_t actor, enum noc_stop stop)
{
    const struct noc_machine *machine = coprocessor->machine;
    coprocessor->cores[actor].stop = stop;
    machine->listener.wake(machine->network.listener.context, index_of(coprocessor, actor));
}

/* Wakes those that may now be able to move. True if there is one. */
static bool wake_blocked(struct noc_coprocessor *coprocessor)
{
    bool any = false;
    for (uint32_t actor = 0; actor < ORDER_ACTORS; actor++) {
        const bool gate_full = risc_of(&coprocessor->cores[actor])->thread->gate_full;
        if (coprocessor->cores[actor].stop == NOC_BLOCKED &&
            (actor < NOC_THREADS ? !gate_full || relaxation_of(coprocessor) != IN_STEP : gate_full)) {
            wake(coprocessor, actor, NOC_RUNNING);
            any = true;
        }
    }
    return any;
}

const struct noc_site *coprocessor_site(const struct noc_core *core)
{
    const uint32_t actor = actor_of(core), push = risc_of(core)->thread->at_gate.push;
    return actor < NOC_THREADS ? NULL : &core->coprocessor->state.sites[actor - NOC_THREADS][push % PUSHES_KEPT];
}

void coprocessor_event(const struct noc_core *core, uint32_t event)
{
    struct noc_coprocessor *coprocessor = core->coprocessor;
    struct noc_machine *machine = coprocessor->machine;
    struct tensix_order *tensix_order = &coprocessor->state.tensix_order;
    const uint32_t actor = actor_of(core);
    struct vector_clock *told = &coprocessor->state.told[actor];
    struct vector_clock *known = actor < NOC_THREADS
                                     ? &tensix_order->actors[actor]
                                     : tensix_order_queue(tensix_order, &coprocessor->tile.tensix, actor - NOC_THREADS);
    for (size_t i = 0; i < COUNT_OF(known->latest); i++) {
        if (known->latest[i] != told->latest[i]) {
            machine->listener.follows(machine->network.listener.context, event, known->latest[i] - 1);
            noc_timing_delay(machine, event, noc_timing_of(machine, known->latest[i] - 1).cycle);
        }
    }
    noc_timing_delay(machine, event, noc_timing_now(machine, index_of(coprocessor, actor % NOC_THREADS)));
    known->latest[actor] = event + 1;
    *told = *known;
}

/* What one push makes a unit do is one stage, until someone could come to know of the part so far. */
static void note_work(struct noc_coprocessor *coprocessor, const struct event *event)
{
    struct noc_machine *machine = coprocessor->machine;
    struct tensix_order *tensix_order = &coprocessor->state.tensix_order;
    const enum unit unit = event->work.unit;
    struct unit_access *access = &coprocessor->state.accesses[unit];
    const struct noc_span span = {coprocessor->cores->worker, event->work.l1_address, event->work.l1_bytes};
    const bool packs = unit >= UNIT_PACKER0;
    if (access->stage == 0 || access->thread != event->thread || access->push != event->push ||
        bit_at(tensix_order->shared, unit)) {
        const uint32_t issue =
            noc_core_event(machine, index_of(coprocessor, NOC_THREADS + event->thread), NOC_ISSUE, span);
        const struct noc_transfer transfer = {packs ? NOC_PACK : NOC_UNPACK, .issue = issue,
                                              .channel = UNIT_CHANNEL(span.memory, unit),
                                              .first_hop = UNIT_CHANNEL(span.memory, unit)};
        const uint32_t stage = noc_network_local(&machine->network, transfer, access->stage - 1);
        *access = (struct unit_access){stage + 1, event->thread, event->push};
        tensix_order->begun[event->thread][unit] = stage + 1;
        tensix_order->shared &= ~(1U << unit);
    }
    machine->network.listener.access(machine->network.listener.context, access->stage - 1, span, packs);
    noc_timing_prolong(machine, access->stage - 1, span.size / TIMING_UNIT_BYTES_PER_CYCLE + 1);
}

/* Arithmetic touches no memory, so it is an event only for the cost model: one cycle an instruction. */
static void note_arithmetic(struct noc_coprocessor *coprocessor, enum thread thread)
{
    const uint32_t queue = index_of(coprocessor, NOC_THREADS + thread);
    const struct noc_span nothing = {coprocessor->cores->worker};
    noc_timing_prolong(coprocessor->machine, noc_core_event(coprocessor->machine, queue, NOC_LOAD, nothing), 1);
}

static bool is_on_dest(const struct noc_coprocessor *coprocessor, uint32_t actor, enum fault_kind kind)
{
    const struct tensix_state *state = &coprocessor->tile.tensix.state;
    const struct tensix_thread *thread = &state->threads[actor % NOC_THREADS];
    if (kind != FAULT_UNBALANCED) {
        return actor >= NOC_THREADS && bit_at(thread->at_gate.word, 2 + DEST_SEMAPHORE);
    }
    return state->semaphores[DEST_SEMAPHORE].value != 0 || bit_at(thread->wait.which, DEST_SEMAPHORE);
}

static void note_fault(struct noc_coprocessor *coprocessor, uint32_t actor, enum fault_kind kind, const char *rule,
                       const char *what)
{
    const struct noc_machine *machine = coprocessor->machine;
    const struct noc_fault fault = {kind == FAULT_GAP ? NULL : rule,
                                    what,
                                    "see the rule, with `llkfuzz explain`",
                                    (struct noc_span){coprocessor->cores->worker},
                                    INDEX_NONE,
                                    .on_dest = is_on_dest(coprocessor, actor, kind)};
    if (kind == FAULT_GAP || kind == FAULT_WILD) {
        coprocessor->cores[actor].fault = fault;
        wake(coprocessor, actor, NOC_AT_FAULT);
    } else {
        machine->listener.misuse(machine->network.listener.context, index_of(coprocessor, actor), kind, fault);
    }
}

static void see(void *context, const struct event *event)
{
    struct noc_coprocessor *coprocessor = context;
    const struct tensix *tensix = &coprocessor->tile.tensix;
    const struct work *work = &event->work;
    if (coprocessor->tapped != NULL) {
        coprocessor->machine->tap->see(coprocessor->tapped, event);
    }
    coprocessor->machine->network.suspect.unknown_flags = 0; /* it is not for what a packer reads to add to */
    struct dest_turn *turn = &coprocessor->state.dest_turns[event->thread];
    if (event->kind == EVENT_WORK) {
        turn->worked |= work->moves_data && work->file == FILE_DEST && work->unit != UNIT_SFPU;
        /* N-CB-6. */
        if (work->l1_bytes > 0 && !work->discards &&
            (uint64_t)work->l1_address + work->l1_bytes <= coprocessor->machine->facts.l1_end) {
            note_work(coprocessor, event);
        } else if (work->unit >= UNIT_FPU && coprocessor->machine->timing != NULL) {
            note_arithmetic(coprocessor, event->thread);
        }
    } else if (event->kind == EVENT_FAULT) {
        /* These two kinds are the library's own doing in every kernel, and the sign-off reports them. */
        if (event->fault.kind != FAULT_STALE_LOAD && event->fault.what != tensix->minor_what) {
            note_fault(coprocessor, event->thread + (event->by_risc ? 0 : NOC_THREADS), event->fault.kind,
                       event->fault.rule, event->fault.what);
        }
    } else if (event->kind != EVENT_INSTRUCTION) {
        if (event->kind == EVENT_PUSH) {
            coprocessor->state.sites[event->thread][event->push % PUSHES_KEPT] =
                noc_hart_site(coprocessor->cores[event->thread].hart);
        } else if (event->kind == EVENT_WAIT && bit_at(event->wait.which, DEST_SEMAPHORE)) {
            turn->passed_over |= turn->worked;
        } else if (event->kind == EVENT_SEMAPHORE && !event->by_risc && event->handover.index == DEST_SEMAPHORE) {
            *turn = (struct dest_turn){0};
        }
        tensix_order_see(&coprocessor->state.tensix_order, tensix, event);
    }
}

static bool is_stream_register(void *context, uint32_t address)
{
    (void)context;
    uint32_t stream, offset;
    return noc_stream_at(address, &stream, &offset);
}

/* A queue stops in front of its store as any core does, whoever is running it. */
static bool store_from_queue(void *context, uint32_t address, uint32_t value)
{
    struct noc_coprocessor *coprocessor = context;
    struct noc_machine *machine = coprocessor->machine;
    const uint32_t running = machine->running, actor = NOC_THREADS + coprocessor->tile.tensix.thread->id;
    machine->running = index_of(coprocessor, actor);
    const bool done = noc_interface_store(machine, address, value) == BUS_DONE_PAUSE;
    machine->running = running;
    if (!done) {
        wake(coprocessor, actor, coprocessor->cores[actor].stop);
    }
    return done;
}

static void unpacker_reads(void *context, uint32_t address, uint32_t size_bytes, uint8_t *bytes, uint8_t *unknown_flags)
{
    struct noc_coprocessor *coprocessor = context;
    const struct noc_span span = {coprocessor->cores->worker, address, size_bytes};
    noc_storage_read(&coprocessor->machine->network.storage, span, bytes);
    noc_network_read_flags(&coprocessor->machine->network, span, unknown_flags);
    coprocessor->machine->computed_bytes += size_bytes;
}

static void packer_writes(void *context, uint32_t address, uint32_t size_bytes, const uint8_t *bytes,
                          const uint8_t *unknown_flags)
{
    struct noc_coprocessor *coprocessor = context;
    const struct noc_span span = {coprocessor->cores->worker, address, size_bytes};
    noc_storage_write(&coprocessor->machine->network.storage, span, bytes);
    noc_storage_flag_unknown(&coprocessor->machine->network.storage, span, unknown_flags);
    coprocessor->machine->computed_bytes += size_bytes;
}

void noc_coprocessor_attach(struct noc_machine *machine, uint32_t first)
{
    struct noc_coprocessor *coprocessor = memory_new(1, sizeof *coprocessor);
    struct tensix *tensix = &coprocessor->tile.tensix;
    coprocessor->machine = machine;
    coprocessor->cores = &machine->cores[first];
    coprocessor->observer = (struct observer){coprocessor, see};
    coprocessor->port = (struct register_port){coprocessor, is_stream_register, store_from_queue};
    tile_init(&coprocessor->tile, machine->facts.chip);
    coprocessor->tile.values = values_new((struct l1_port){coprocessor, unpacker_reads, packer_writes});
    tensix->outcome = &coprocessor->outcome;
    tensix->observer = &coprocessor->observer;
    tensix->outside = &coprocessor->port;
    for (uint32_t actor = 0; actor < ORDER_ACTORS; actor++) {
        coprocessor->cores[actor].coprocessor = coprocessor;
        if (actor < NOC_THREADS) {
            coprocessor->cores[actor].hart = &coprocessor->tile.cores[actor].hart;
        }
    }
}

void coprocessor_free(struct noc_core *core)
{
    if (actor_of(core) == ORDER_ACTORS - 1) {
        tile_release(&core->coprocessor->tile);
        free(core->coprocessor);
    }
}

void coprocessor_reset(struct noc_core *core)
{
    if (actor_of(core) == 0) {
        struct noc_coprocessor *coprocessor = core->coprocessor;
        const struct noc_tap *tap = coprocessor->machine->tap;
        coprocessor->tapped = tap ? tap->begin(tap->context, coprocessor->machine, index_of(coprocessor, 0)) : NULL;
        coprocessor->observer.wants_set_up = coprocessor->tapped != NULL;
        tile_reset(&core->coprocessor->tile);
        tile_hold_values(&core->coprocessor->tile, false);
        memset(&core->coprocessor->state, 0, sizeof core->coprocessor->state);
    }
}

void coprocessor_start(struct noc_core *core)
{
    core_start(risc_of(core), UINT32_MAX);
}

/* L1, the clock, and the registers of the NoC and of its streams, are the worker's. */
static bool is_outside(uint32_t address)
{
    return address < NOC_FIRST_REGISTER || address >> 17 == NOC_INTERFACE(0) >> 17 ||
           is_stream_register(NULL, address) || noc_is_clock(address);
}

static struct core *running_risc(const struct noc_machine *machine)
{
    return risc_of(&machine->cores[machine->running]);
}

static enum bus_reply inside(struct noc_machine *machine, enum bus_reply reply)
{
    if (reply == BUS_BLOCKED) {
        machine->cores[machine->running].stop = NOC_BLOCKED;
    }
    return reply;
}

static enum bus_reply load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    struct core *risc = running_risc(context);
    if (is_outside(address)) {
        poll_watch_reset(&risc->watch);
        return noc_core_load(context, pc, address, size_bytes, value);
    }
    return inside(context, risc->bus.load(risc, pc, address, size_bytes, value));
}

static enum bus_reply store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    struct core *risc = running_risc(context);
    if (is_outside(address)) {
        poll_watch_reset(&risc->watch);
        return noc_core_store(context, pc, address, size_bytes, value);
    }
    return inside(context, risc->bus.store(risc, pc, address, size_bytes, value));
}

static enum bus_reply csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                          uint32_t *old_value)
{
    struct core *risc = running_risc(context);
    return inside(context, risc->bus.csr(risc, pc, number, operation, operand, old_value));
}

static enum bus_reply push(void *context, uint32_t pc, uint32_t word)
{
    struct core *risc = running_risc(context);
    return inside(context, risc->bus.push(risc, pc, word));
}

static enum hart_stop run_risc(struct noc_machine *machine, struct noc_core *core, uint32_t *steps_left)
{
    struct core *risc = risc_of(core);
    const bool held = risc->thread->gate_full && relaxation_of(core->coprocessor) == IN_STEP && !core->permitted;
    if (held || (risc->polling && core_would_spin(risc))) {
        core->stop = NOC_BLOCKED;
        return HART_BLOCKED;
    }
    const struct bus bus = {machine, load, store, NULL, risc->bus.csr ? csr : NULL, push};
    risc->polling = false;
    const enum hart_stop stop = shadow_run(machine, &bus, steps_left);
    if (stop == HART_ECALL) {
        wake(core->coprocessor, NOC_THREADS + actor_of(core), NOC_RUNNING);
    }
    return stop;
}

static void check_balance(struct noc_coprocessor *coprocessor)
{
    struct fault *fault = &coprocessor->outcome.faults[FAULT_UNBALANCED];
    const struct observer *observer = coprocessor->tile.tensix.observer;
    for (uint32_t actor = 0; actor < ORDER_ACTORS; actor++) {
        if (coprocessor->cores[actor].stop != NOC_AT_END) {
            return;
        }
    }
    *fault = (struct fault){0};
    coprocessor->tile.tensix.observer = NULL;
    tile_check_balance(&coprocessor->tile);
    coprocessor->tile.tensix.observer = observer;
    if (fault->rule != NULL) {
        struct noc_site *site = (struct noc_site *)coprocessor_site(&coprocessor->cores[NOC_THREADS + fault->thread]);
        *site = (struct noc_site){{fault->pc}};
        note_fault(coprocessor, NOC_THREADS + fault->thread, FAULT_UNBALANCED, fault->rule, fault->what);
    }
}

static void run_queue(struct noc_core *core)
{
    struct noc_coprocessor *coprocessor = core->coprocessor;
    struct tensix *tensix = &coprocessor->tile.tensix;
    struct tensix_thread *thread = risc_of(core)->thread;
    if (relaxation_of(coprocessor) == NO_DEFERRAL) {
        tensix->defers_misuse = false;
        gate_run(tensix, thread, 1);
        tensix->defers_misuse = true;
    }
    gate_run(tensix, thread, UINT32_MAX);
    if (core->stop == NOC_RUNNING) {
        core->stop = coprocessor->cores[thread->id].stop == NOC_AT_END ? NOC_AT_END : NOC_BLOCKED;
        check_balance(coprocessor);
    }
}

enum hart_stop coprocessor_run(struct noc_machine *machine, uint32_t *steps_left)
{
    struct noc_core *core = &machine->cores[machine->running];
    struct tensix *tensix = &core->coprocessor->tile.tensix;
    const uint64_t effects = tensix->effects;
    enum hart_stop stop = HART_BLOCKED;
    tensix->defers_misuse = true;
    if (actor_of(core) < NOC_THREADS) {
        stop = run_risc(machine, core, steps_left);
    } else {
        run_queue(core);
    }
    if (tensix->effects != effects) {
        wake_blocked(core->coprocessor);
    }
    return stop;
}

bool noc_coprocessor_waits_outside(const struct noc_machine *machine, uint32_t index)
{
    const struct noc_core *cores = machine->cores[index].coprocessor->cores;
    return cores[THREAD_UNPACK].stop == NOC_AT_LOAD || cores[THREAD_MATH].stop == NOC_AT_LOAD ||
           cores[THREAD_PACK].stop == NOC_AT_LOAD;
}

static bool hurry(struct noc_machine *machine, enum relaxation relaxation)
{
    bool woken = false;
    for (uint32_t index = 0; index < machine->core_count; index++) {
        struct noc_coprocessor *coprocessor = machine->cores[index].coprocessor;
        if (coprocessor != NULL && relaxation_of(coprocessor) < relaxation &&
            (relaxation != NO_DEFERRAL || !noc_coprocessor_waits_outside(machine, index))) {
            coprocessor->state.relaxation = relaxation;
            coprocessor->state.relaxed_at = coprocessor->tile.tensix.effects;
            woken |= wake_blocked(coprocessor);
        }
    }
    return woken;
}

bool noc_coprocessors_run_ahead(struct noc_machine *machine)
{
    return hurry(machine, RISCS_AHEAD);
}

bool noc_coprocessors_lose_patience(struct noc_machine *machine)
{
    return hurry(machine, NO_DEFERRAL);
}

const char *noc_coprocessor_waits_for(const struct noc_machine *machine, uint32_t index)
{
    const struct noc_core *core = &machine->cores[index];
    const struct core *risc = risc_of(core);
    if (actor_of(core) < NOC_THREADS) {
        return risc->thread->gate_full ? NULL : risc->waits_for;
    }
    return risc->thread->gate_full ? risc->thread->waits_for : NULL;
}

enum noc_awaited noc_coprocessor_awaited(const struct noc_machine *machine, uint32_t index, bool *is_passed_over)
{
    const struct noc_core *core = &machine->cores[index];
    const struct tensix_thread *thread = risc_of(core)->thread;
    *is_passed_over = false;
    if (actor_of(core) < NOC_THREADS) {
        return AWAITS_OTHER;
    }
    for (uint32_t source = 0; source < 2; source++) {
        if (thread->waits_for == source_waits[source].until_valid) {
            return AWAITS_OPERAND;
        }
        if (thread->waits_for == source_waits[source].until_free) {
            return AWAITS_FREE_SOURCE;
        }
    }
    if (!bit_at(thread->wait.which, DEST_SEMAPHORE)) {
        return AWAITS_OTHER;
    }
    *is_passed_over =
        core->coprocessor->state.dest_turns[thread->id == THREAD_PACK ? THREAD_MATH : THREAD_PACK].passed_over;
    return thread->wait.conditions & UNTIL_ABOVE_ZERO ? AWAITS_FILLED_DEST : AWAITS_FREE_DEST;
}

void noc_coprocessor_glimpse(const struct noc_machine *machine, uint32_t index, struct core_snapshot *snapshot)
{
    core_glimpse(risc_of(&machine->cores[index]), snapshot);
}

void noc_coprocessor_snapshot(const struct noc_machine *machine, uint32_t index, struct core_snapshot *snapshot)
{
    core_snapshot(risc_of(&machine->cores[index]), snapshot);
}
