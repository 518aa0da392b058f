#include "arch/noc/timing.h"

#include "base/memory.h"

/* In cycles. An instruction, and a flit through an interface, take one. */
enum { HOP = 9, INTERFACES = 10, DRAM_ACCESS = 100 };

struct noc_timing {
    struct noc_moment *moments; /* stb_ds array, for the events seen so far */
    size_t releases_seen;
    uint64_t latest;
    uint32_t core_count;
    struct core_time {
        uint64_t now;
        uint64_t port_free; /* a core's payloads pass its interface one after another */
    } cores[];              /* and one for the host */
};

static uint64_t later(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

void noc_timing_start(struct noc_network *network, uint32_t core_count)
{
    network->timing = memory_new(1, sizeof *network->timing + (core_count + 1) * sizeof(struct core_time));
    network->timing->core_count = core_count;
}

void noc_timing_free(struct noc_network *network)
{
    if (network->timing != NULL) {
        arrfree(network->timing->moments);
        free(network->timing);
    }
}

static struct noc_xy tile_of(const struct noc_grid *grid, uint32_t memory)
{
    memory = noc_on_chip(memory);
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
    return INTERFACES + HOP * hops + (noc_is_dram(to) ? DRAM_ACCESS : 0);
}

static uint64_t through_port(struct noc_network *network, const struct noc_event *stage, uint64_t cycle)
{
    const uint32_t flit = network->grid->flit_bytes;
    uint64_t *port_free = &network->timing->cores[stage->core].port_free;
    return *port_free = later(*port_free, cycle) + (stage->span.size + flit - 1) / flit;
}

static uint64_t stage_cycle(struct noc_network *network, const struct noc_event *stage)
{
    const struct noc_trace *trace = &network->trace;
    const struct noc_transfer *transfer = &trace->transfers[stage->transfer];
    const uint32_t near = noc_network_sender(network, stage->transfer), *causes = trace->causes + stage->first_cause;
    uint64_t cycle = network->timing->moments[transfer->issue].cycle, earlier = cycle;
    if (stage->cause_count > 0) {
        cycle = later(cycle, network->timing->moments[causes[0]].cycle);
    }
    for (uint32_t i = 0; i < stage->cause_count; i++) {
        earlier = later(earlier, network->timing->moments[causes[i]].cycle);
    }
    const bool reads = transfer->kind == NOC_READ;
    if (noc_is_local(transfer) || stage->kind == NOC_SENT || stage->kind == NOC_ARRIVED ||
        (stage->kind == NOC_ACK && reads)) {
        return earlier;
    }
    if (stage->kind == NOC_FETCH && !reads) {
        return through_port(network, stage, earlier);
    }
    /* The rest cross the chip, from where their first cause took place. */
    if (stage->kind == NOC_ACK || (stage->kind == NOC_LAND && reads)) {
        cycle += journey(network->grid, transfer->noc, trace->events[causes[0]].span.memory, near);
        return reads ? through_port(network, stage, cycle) : cycle;
    }
    return later(earlier, cycle + journey(network->grid, transfer->noc, near, stage->span.memory));
}

/* Gives the events that are new their cycles. All that an event can depend on has a lower index. */
static void catch_up(struct noc_network *network)
{
    struct noc_timing *timing = network->timing;
    const struct noc_trace *trace = &network->trace;
    for (size_t index = arrlenu(timing->moments); index < arrlenu(trace->events); index++) {
        const struct noc_event *event = &trace->events[index];
        uint64_t *now = &timing->cores[event->core].now;
        struct noc_moment moment = {*now, noc_is_stage(event) ? stage_cycle(network, event) : *now};
        for (; timing->releases_seen < arrlenu(trace->releases) && trace->releases[timing->releases_seen].wait == index;
             timing->releases_seen++) {
            *now = moment.cycle = later(*now, timing->moments[trace->releases[timing->releases_seen].signal].cycle);
        }
        timing->latest = later(timing->latest, moment.cycle);
        arrput(timing->moments, moment);
    }
}

static bool is_on(struct noc_network *network)
{
    if (network->timing != NULL) {
        catch_up(network);
    }
    return network->timing != NULL;
}

struct noc_moment noc_timing_of(struct noc_network *network, uint32_t event)
{
    return is_on(network) ? network->timing->moments[event] : (struct noc_moment){0};
}

uint64_t noc_timing_now(struct noc_network *network, uint32_t core)
{
    return is_on(network) ? network->timing->cores[core].now : 0;
}

uint64_t noc_timing_latest(struct noc_network *network)
{
    return is_on(network) ? network->timing->latest : 0;
}

void noc_timing_run(struct noc_network *network, uint32_t core, uint32_t instructions)
{
    if (is_on(network)) {
        network->timing->cores[core].now += instructions;
        network->timing->latest = later(network->timing->latest, network->timing->cores[core].now);
    }
}

void noc_timing_delay(struct noc_network *network, uint32_t event, uint64_t cycle)
{
    if (is_on(network)) {
        struct noc_timing *timing = network->timing;
        const struct noc_event *at = &network->trace.events[event];
        timing->moments[event].cycle = later(timing->moments[event].cycle, cycle);
        timing->latest = later(timing->latest, cycle);
        if (!noc_is_stage(at)) {
            timing->cores[at->core].now = later(timing->cores[at->core].now, cycle);
        }
    }
}

void noc_timing_prolong(struct noc_network *network, uint32_t event, uint32_t cycles)
{
    noc_timing_delay(network, event, noc_timing_of(network, event).cycle + cycles);
}

void noc_timing_join(struct noc_network *network)
{
    for (uint32_t core = 0; is_on(network) && core <= network->timing->core_count; core++) {
        network->timing->cores[core].now = network->timing->latest;
    }
}
