#include "arch/noc/timing.h"

#include "base/memory.h"

#define CLOCK_LOW 0xFFB121F0U
#define CLOCK_LAST 0xFFB121F8U /* the high word is in the next two: as it is, and as latched */

/* In cycles. An instruction, and a flit through an interface, take one. */
enum { HOP = 9, INTERFACES = 10, DRAM_ACCESS = 100, UNTIMED_CLOCK_READ = 256 };

struct noc_timing {
    struct noc_moment *moments; /* stb_ds array, for the events seen so far */
    size_t releases_seen;
    uint64_t latest;
    struct core_time {
        uint64_t now;
        uint64_t port_free; /* a core's payloads pass its interface one after another */
        bool counted;       /* it has stopped in front of the clock, so that `now` is exact */
    } cores[];              /* and one for the host */
};

static uint64_t later(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

void noc_timing_start(struct noc_machine *machine)
{
    machine->timing = memory_new(1, sizeof *machine->timing + (machine->core_count + 1) * sizeof(struct core_time));
}

void noc_timing_free(struct noc_machine *machine)
{
    if (machine->timing != NULL) {
        arrfree(machine->timing->moments);
        free(machine->timing);
    }
}

static struct noc_xy tile_of(const struct noc_grid *grid, uint32_t memory)
{
    return memory < NOC_FIRST_DRAM                              ? noc_worker_raw(grid, 0, memory)
           : memory - NOC_FIRST_DRAM < grid->dram_channel_count ? grid->dram_tiles[memory - NOC_FIRST_DRAM][0]
                                                                : grid->pcie;
}

/* Each NoC goes one way round the torus, and NoC 1 the opposite way to NoC 0. */
static uint64_t journey(const struct noc_grid *grid, uint32_t noc, uint32_t from, uint32_t to)
{
    const struct noc_xy start = tile_of(grid, noc ? to : from), end = tile_of(grid, noc ? from : to);
    const uint32_t hops =
        (end.x + grid->torus.x - start.x) % grid->torus.x + (end.y + grid->torus.y - start.y) % grid->torus.y;
    return INTERFACES + HOP * hops + (to >= NOC_FIRST_DRAM ? DRAM_ACCESS : 0);
}

static uint64_t through_port(struct noc_machine *machine, const struct noc_event *stage, uint64_t cycle)
{
    const uint32_t flit = machine->network.grid->flit_bytes;
    uint64_t *port_free = &machine->timing->cores[stage->core].port_free;
    return *port_free = later(*port_free, cycle) + (stage->span.size + flit - 1) / flit;
}

static uint64_t stage_cycle(struct noc_machine *machine, const struct noc_event *stage)
{
    const struct noc_trace *trace = &machine->network.trace;
    const struct noc_transfer *transfer = &trace->transfers[stage->transfer];
    const uint32_t near = machine->cores[stage->core].worker, *causes = trace->causes + stage->first_cause;
    uint64_t cycle = machine->timing->moments[transfer->issue].cycle, earlier = cycle;
    if (stage->cause_count > 0) {
        cycle = later(cycle, machine->timing->moments[causes[0]].cycle);
    }
    for (uint32_t i = 0; i < stage->cause_count; i++) {
        earlier = later(earlier, machine->timing->moments[causes[i]].cycle);
    }
    const bool reads = transfer->kind == NOC_READ;
    if (noc_is_local(transfer) || stage->kind == NOC_SENT || stage->kind == NOC_ARRIVED ||
        (stage->kind == NOC_ACK && reads)) {
        return earlier;
    }
    if (stage->kind == NOC_FETCH && !reads) {
        return through_port(machine, stage, earlier);
    }
    /* The rest cross the chip, from where their first cause took place. */
    if (stage->kind == NOC_ACK || (stage->kind == NOC_LAND && reads)) {
        cycle += journey(machine->network.grid, transfer->noc, trace->events[causes[0]].span.memory, near);
        return reads ? through_port(machine, stage, cycle) : cycle;
    }
    return later(earlier, cycle + journey(machine->network.grid, transfer->noc, near, stage->span.memory));
}

/* Gives the events that are new their cycles. All that an event can depend on has a lower index. */
static void catch_up(struct noc_machine *machine)
{
    struct noc_timing *timing = machine->timing;
    const struct noc_trace *trace = &machine->network.trace;
    for (size_t index = arrlenu(timing->moments); index < arrlenu(trace->events); index++) {
        const struct noc_event *event = &trace->events[index];
        uint64_t *now = &timing->cores[event->core].now;
        struct noc_moment moment = {*now, noc_is_stage(event) ? stage_cycle(machine, event) : *now};
        for (; timing->releases_seen < arrlenu(trace->releases) && trace->releases[timing->releases_seen].wait == index;
             timing->releases_seen++) {
            *now = moment.cycle = later(*now, timing->moments[trace->releases[timing->releases_seen].signal].cycle);
        }
        timing->latest = later(timing->latest, moment.cycle);
        arrput(timing->moments, moment);
    }
}

static bool is_on(struct noc_machine *machine)
{
    if (machine->timing != NULL) {
        catch_up(machine);
    }
    return machine->timing != NULL;
}

struct noc_moment noc_timing_of(struct noc_machine *machine, uint32_t event)
{
    return is_on(machine) ? machine->timing->moments[event] : (struct noc_moment){0};
}

uint64_t noc_timing_now(struct noc_machine *machine, uint32_t core)
{
    return is_on(machine) ? machine->timing->cores[core].now : 0;
}

uint64_t noc_timing_latest(struct noc_machine *machine)
{
    return is_on(machine) ? machine->timing->latest : 0;
}

void noc_timing_run(struct noc_machine *machine, uint32_t core, uint32_t instructions)
{
    if (is_on(machine)) {
        machine->timing->cores[core].now += instructions;
        machine->timing->latest = later(machine->timing->latest, machine->timing->cores[core].now);
    }
}

void noc_timing_delay(struct noc_machine *machine, uint32_t event, uint64_t cycle)
{
    if (is_on(machine)) {
        struct noc_timing *timing = machine->timing;
        const struct noc_event *at = &machine->network.trace.events[event];
        timing->moments[event].cycle = later(timing->moments[event].cycle, cycle);
        timing->latest = later(timing->latest, cycle);
        if (!noc_is_stage(at)) {
            timing->cores[at->core].now = later(timing->cores[at->core].now, cycle);
        }
    }
}

void noc_timing_prolong(struct noc_machine *machine, uint32_t event, uint32_t cycles)
{
    noc_timing_delay(machine, event, noc_timing_of(machine, event).cycle + cycles);
}

void noc_timing_join(struct noc_machine *machine)
{
    for (uint32_t core = 0; is_on(machine) && core <= machine->core_count; core++) {
        machine->timing->cores[core].now = machine->timing->latest;
    }
}

bool noc_is_clock(uint32_t address)
{
    return address >= CLOCK_LOW && address <= CLOCK_LAST;
}

enum bus_reply noc_clock_load(struct noc_machine *machine, uint32_t address, uint32_t *value)
{
    struct noc_core *core = &machine->cores[machine->running];
    if (machine->timing == NULL) {
        *value = address == CLOCK_LOW ? core->clock += UNTIMED_CLOCK_READ : 0;
        return BUS_DONE;
    }
    /* Instructions are counted when the hart returns, so it returns and tries again. */
    struct core_time *time = &machine->timing->cores[machine->running];
    time->counted = !time->counted;
    if (time->counted) {
        return BUS_BLOCKED;
    }
    /* Through an event, a compute thread learns of the work that it has waited for. */
    if (core->coprocessor != NULL) {
        noc_core_event(machine, machine->running, NOC_LOAD, (struct noc_span){core->worker});
    }
    const uint64_t now = noc_timing_now(machine, machine->running);
    *value = (uint32_t)(address == CLOCK_LOW ? now : now >> 32);
    return BUS_DONE;
}
