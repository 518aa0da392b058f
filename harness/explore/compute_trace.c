#include "harness/explore/compute_trace.h"

#include "arch/noc/timing.h"
#include "arch/tensix/units.h"
#include "oracles/order/tensix.h"

/* Those of the NoC count from 0. A worker's packers keep their order among themselves. */
#define UNIT_CHANNEL(worker, unit) (1U << 31 | (worker) << 4 | ((unit) < UNIT_PACKER0 ? (unit) : UNIT_PACKER0))

/* T-PROTO-2: it counts the filled sections of Dest. */
enum { DEST_SEMAPHORE = 1 };

/* A clock has one more than the latest event, or 0, of each TRISC, of each queue, and of each unpacker and packer. */
enum { FIRST_QUEUE = SETUP_THREADS, FIRST_UNIT = 2 * SETUP_THREADS, L1_UNITS = UNIT_FPU };
enum { CLOCK_USED = FIRST_UNIT + L1_UNITS };
enum { CLOCK_WIDTH = (CLOCK_USED + ORDER_WIDTH_STEP - 1) / ORDER_WIDTH_STEP * ORDER_WIDTH_STEP };

struct compute_trace {
    struct noc_trial *trial;
    struct tile *tile;
    struct tensix_order *order;
    struct observer observer;
    void *watched; /* what the setup's own observer gave for this run, or NULL */
    /* All zero at the start of a run. */
    struct compute_state {
        uint32_t told[FIRST_UNIT][CLOCK_WIDTH];  /* each core's clock at its latest event */
        uint32_t begun[SETUP_THREADS][L1_UNITS]; /* as in a clock, each thread's latest access by each unit */
        uint32_t shared;                         /* the units whose latest access another party may come to know of */
        struct dest_turn {
            bool worked, passed_over; /* on Dest, and then waited for it again */
        } dest_turns[SETUP_THREADS];  /* since the thread last moved DEST_SEMAPHORE */
        struct unit_access {
            uint32_t stage; /* one more than it, or 0 */
            uint32_t thread, push;
        } accesses[L1_UNITS]; /* the latest */
    } state;
};

void compute_trace_event(struct compute_trace *trace, const struct core *core, uint32_t event)
{
    struct noc_network *network = &trace->trial->system->network;
    const enum thread thread = core->thread->id;
    const uint32_t actor = thread + (core_is_queue(core) ? FIRST_QUEUE : 0);
    uint32_t *told = trace->state.told[actor];
    uint32_t *known = core_is_queue(core) ? tensix_order_queue(trace->order, thread, core->thread->at_gate.push)
                                          : tensix_order_risc(trace->order, thread);
    for (size_t i = 0; i < CLOCK_USED; i++) {
        if (known[i] != told[i]) {
            noc_order_acquire(&trace->trial->order, event, known[i] - 1);
            noc_timing_delay(network, event, noc_timing_of(network, known[i] - 1).cycle);
        }
    }
    noc_timing_delay(network, event, noc_timing_now(network, trace->tile->by_kind[CORE_TRISC0 + thread]->index));
    known[actor] = event + 1;
    memcpy(told, known, CLOCK_WIDTH * sizeof *told);
}

static void add_finished(void *context, const struct event *event, uint32_t conditions, uint32_t *clock)
{
    struct compute_state *state = &((struct compute_trace *)context)->state;
    for (uint32_t unit = 0; unit < L1_UNITS; unit++) {
        const uint32_t begun = bit_at(conditions, unit) ? state->begun[event->thread][unit] : 0;
        clock[FIRST_UNIT + unit] = begun > clock[FIRST_UNIT + unit] ? begun : clock[FIRST_UNIT + unit];
    }
    state->shared |= conditions & UNTIL_UNITS_EMPTY;
}

/* What one push makes a unit do is one stage, until someone could come to know of the part so far. */
static void note_work(struct compute_trace *trace, const struct event *event)
{
    struct noc_network *network = &trace->trial->system->network;
    const enum unit unit = event->work.unit;
    struct unit_access *access = &trace->state.accesses[unit];
    const struct noc_span span = {trace->tile->worker, event->work.l1_address, event->work.l1_bytes};
    const bool packs = unit >= UNIT_PACKER0;
    if (access->stage == 0 || access->thread != event->thread || access->push != event->push ||
        bit_at(trace->state.shared, unit)) {
        const uint32_t issue = core_event(trace->tile->by_kind[CORE_QUEUE0 + event->thread], NOC_ISSUE, span);
        const struct noc_transfer transfer = {packs ? NOC_PACK : NOC_UNPACK, .issue = issue,
                                              .channel = UNIT_CHANNEL(span.memory, unit),
                                              .first_hop = UNIT_CHANNEL(span.memory, unit)};
        const uint32_t stage = noc_network_local(network, transfer, access->stage - 1);
        *access = (struct unit_access){stage + 1, event->thread, event->push};
        trace->state.begun[event->thread][unit] = stage + 1;
        trace->state.shared &= ~(1U << unit);
    }
    network->observer->access(network->observer->context, access->stage - 1, span, packs);
    noc_timing_prolong(network, access->stage - 1, span.size / TIMING_UNIT_BYTES_PER_CYCLE + 1);
}

/* Arithmetic touches no memory, so it is an event only for the cost model: one cycle an instruction. */
static void note_arithmetic(struct compute_trace *trace, enum thread thread)
{
    const struct noc_span nothing = {trace->tile->worker};
    const uint32_t event = core_event(trace->tile->by_kind[CORE_QUEUE0 + thread], NOC_LOAD, nothing);
    noc_timing_prolong(&trace->trial->system->network, event, 1);
}

static void see(void *context, const struct event *event)
{
    struct compute_trace *trace = context;
    const struct noc_setup *setup = trace->trial->setup;
    struct noc_network *network = &trace->trial->system->network;
    const struct work *work = &event->work;
    struct dest_turn *turn = &trace->state.dest_turns[event->thread];
    if (trace->watched != NULL) {
        setup->compute_observer->see(trace->watched, event);
    }
    network->suspect.unknown_flags = 0; /* it is not for what a packer reads to add to */
    if (event->kind == EVENT_WORK) {
        turn->worked |= work->moves_data && work->file == FILE_DEST && work->unit != UNIT_SFPU;
        /* N-CB-6. */
        if (work->l1_bytes > 0 && !work->discards &&
            (uint64_t)work->l1_address + work->l1_bytes <= setup->facts.l1_end) {
            note_work(trace, event);
        } else if (work->unit >= UNIT_FPU && network->timing != NULL) {
            note_arithmetic(trace, event->thread);
        }
    } else if (event->kind == EVENT_WAIT && bit_at(event->wait.which, DEST_SEMAPHORE)) {
        turn->passed_over |= turn->worked;
    } else if (event->kind == EVENT_SEMAPHORE && !event->by_risc && event->handover.index == DEST_SEMAPHORE) {
        *turn = (struct dest_turn){0};
    } else if (event->kind == EVENT_SOURCE_BANK && event->handover.action == HANDOVER_TAKE) {
        /* An unpacker has read all that goes into a bank before the matrix unit can be done with that bank. */
        tensix_order_await_valid(trace->order, event->thread, event->handover.index);
    }
    tensix_order_see(trace->order, event);
}

struct compute_trace *compute_trace_new(struct noc_trial *trial, struct tile *tile)
{
    struct compute_trace *trace = memory_new(1, sizeof *trace);
    trace->trial = trial;
    trace->tile = tile;
    trace->order =
        tensix_order_new(trial->setup->facts.chip, (struct tensix_order_user){trace, CLOCK_WIDTH, add_finished});
    trace->observer = (struct observer){trace, see};
    return trace;
}

void compute_trace_free(struct compute_trace *trace)
{
    if (trace != NULL) {
        free(trace->order);
        free(trace);
    }
}

void compute_trace_start(struct compute_trace *trace)
{
    const struct compute_observer *other = trace->trial->setup->compute_observer;
    trace->watched = other != NULL ? other->begin(other->context, trace->tile) : NULL;
    trace->observer.wants_set_up = trace->watched != NULL;
    memory_zero(&trace->state, sizeof trace->state);
    tensix_order_begin(trace->order, (const uint32_t[CLOCK_WIDTH]){0}, true);
    tile_observe(trace->tile, &trace->observer);
}

bool compute_trace_is_on_dest(const struct core *core, const struct fault *fault)
{
    if (fault->kind != FAULT_UNBALANCED) {
        return core_is_queue(core) && bit_at(fault->value, 2 + DEST_SEMAPHORE);
    }
    return core->tile->tensix.state.semaphores[DEST_SEMAPHORE].value != 0 ||
           bit_at(core->thread->wait.which, DEST_SEMAPHORE);
}

enum noc_awaited compute_trace_awaited(const struct compute_trace *trace, const struct core *core, bool *is_passed_over)
{
    const struct tensix_thread *thread = core->thread;
    *is_passed_over = false;
    if (!core_is_queue(core)) {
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
    *is_passed_over = trace->state.dest_turns[thread->id == THREAD_PACK ? THREAD_MATH : THREAD_PACK].passed_over;
    return thread->wait.conditions & UNTIL_ABOVE_ZERO ? AWAITS_FILLED_DEST : AWAITS_FREE_DEST;
}
