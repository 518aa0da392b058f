#include "arch/noc/niu.h"

#include "arch/noc/timing.h"
#include "arch/quasar/dm_core.h"
#include "base/memory.h"

enum { LINK_OFFSET = 0xFFFC, TRID_COUNT = 16 };

struct location {
    uint32_t noc, buffer;
    enum noc_register name;
};

static bool locate(const struct noc_grid *grid, uint32_t address, struct location *at)
{
    at->noc = (address - NOC_INTERFACE(0)) >> 16;
    at->buffer = (address & 0xFFFF) / grid->buffer_stride;
    for (at->name = 0; at->name < NOC_REGISTER_COUNT; at->name++) {
        if (grid->registers[at->name] == (int32_t)(address % grid->buffer_stride)) {
            return at->noc < NOC_COUNT && at->buffer < NOC_BUFFER_COUNT;
        }
    }
    return false;
}

static struct noc_span buffer_span(const struct noc_machine *machine, uint32_t worker, uint32_t noc, uint32_t buffer)
{
    return (struct noc_span){worker, NOC_INTERFACE(noc) + buffer * machine->network.grid->buffer_stride, 4};
}

struct noc_span noc_link_span(uint32_t worker, uint32_t noc)
{
    return (struct noc_span){worker, NOC_INTERFACE(noc) + LINK_OFFSET, 4};
}

bool noc_interface_peek(const struct noc_machine *machine, uint32_t worker, uint32_t address, uint32_t *value)
{
    const struct noc_grid *grid = machine->network.grid;
    struct location at;
    struct noc_xy xy;
    if (address == NOC_INTERFACE(0) + grid->id_logical || address == NOC_INTERFACE(1) + grid->id_logical) {
        xy = noc_worker_virtual(grid, noc_worker_logical(grid, worker));
    } else if (!locate(grid, address, &at)) {
        return false;
    } else if (at.name == NOC_NODE_ID) {
        xy = noc_worker_raw(grid, at.noc, worker);
    } else {
        /* A request is accepted as soon as a core looks, so CMD_CTRL always reads as ready. */
        *value = machine->interfaces[worker][at.noc].buffers[at.buffer].registers[at.name];
        return true;
    }
    *value = xy.y << 6 | xy.x; /* N-XY-4 */
    return true;
}

enum bus_reply noc_interface_load(struct noc_machine *machine, uint32_t address, uint32_t *value)
{
    struct noc_core *core = &machine->cores[machine->running];
    struct location at;
    if (noc_is_clock(address)) {
        return noc_clock_load(machine, address, value);
    }
    if (!noc_interface_peek(machine, core->worker, address, value)) {
        return noc_core_gap(machine, "a load from this register", address);
    }
    if (locate(machine->network.grid, address, &at) && at.name == NOC_CMD_CTRL) {
        machine->interfaces[core->worker][at.noc].buffers[at.buffer].unconfirmed = INDEX_NONE;
    }
    return BUS_DONE;
}

/* N-MC-6. */
static bool breaks_link(const struct noc_machine *machine, uint32_t link, const struct noc_request *request,
                        uint32_t route)
{
    const struct noc_trace *trace = &machine->network.trace;
    return link != INDEX_NONE &&
           (trace->transfers[trace->events[link].transfer].vc != request->transfer.vc || route != request->route);
}

/* A packet uses its interface's link, and a command buffer that the worker's cores share, unless it is a hart's. */
static void use_interface(struct noc_machine *machine, uint32_t issue, const struct noc_transfer *transfer)
{
    const struct noc_core *core = &machine->cores[machine->running];
    const struct noc_listener *listener = &machine->network.listener;
    if (transfer->hart == 0) {
        listener->access(listener->context, issue, buffer_span(machine, core->worker, transfer->noc, transfer->buffer),
                         true);
    }
    listener->access(listener->context, issue, noc_link_span(core->worker, transfer->noc),
                     transfer->linked || machine->interfaces[core->worker][transfer->noc].open_link != INDEX_NONE);
}

/* N-PKT-1: the interface splits what is longer than a packet. */
static uint32_t issue_packets(struct noc_machine *machine, struct noc_request request)
{
    struct noc_network *network = &machine->network;
    const uint32_t site = noc_core_site(machine, machine->running);
    uint32_t issue = INDEX_NONE;
    for (uint32_t left = request.size; left > 0; left -= request.size) {
        request.size = left < network->grid->packet_bytes ? left : network->grid->packet_bytes;
        issue = noc_network_issue(network, machine->running, machine->cores[machine->running].worker, site, &request);
        use_interface(machine, issue, &request.transfer);
        request.near_address += request.size;
        request.far_address += request.size;
    }
    return issue;
}

enum bus_reply noc_interface_issue(struct noc_machine *machine, const struct noc_request *request)
{
    struct noc_core *core = &machine->cores[machine->running];
    const struct noc_transfer *transfer = &request->transfer;
    struct noc_interface *interface = &machine->interfaces[core->worker][transfer->noc];
    if (breaks_link(machine, interface->open_link, request, interface->link_route)) {
        return noc_core_fault(
            machine, (struct noc_fault){"N-MC-6", "a request leaves the route of an open link, which jams the NoC",
                                        "end the link first, with an unlinked request to the same destination",
                                        noc_link_span(core->worker, transfer->noc), interface->open_link, true});
    }
    if (!core->permitted) {
        core->update_count = noc_issue_updates(transfer, core->worker, core->updates);
        core->stop = NOC_AT_STORE;
        return BUS_BLOCKED;
    }
    core->permitted = false;
    const uint32_t issue = core->latest_event = issue_packets(machine, *request);
    if (transfer->hart == 0) {
        interface->buffers[transfer->buffer].unconfirmed = issue;
        interface->buffers[transfer->buffer].writer = INDEX_NONE;
    }
    interface->open_link = transfer->linked ? issue : INDEX_NONE;
    interface->link_route = request->route;
    return BUS_DONE_PAUSE;
}

static enum bus_reply send(struct noc_machine *machine, struct location at)
{
    const uint32_t worker = machine->cores[machine->running].worker;
    const uint32_t *registers = machine->interfaces[worker][at.noc].buffers[at.buffer].registers;
    struct noc_request request;
    uint32_t receivers[NOC_WORKERS_MAX];
    struct noc_fault fault;
    if (machine->cores[machine->running].dm_core != NULL) {
        return dm_core_send_mapped(machine, at.buffer, registers);
    }
    return noc_request_decode(machine, worker, at.noc, at.buffer, registers, &request, receivers, &fault)
               ? noc_interface_issue(machine, &request)
               : noc_core_fault(machine, fault);
}

/* N-REG-6. Whatever shows that a request was sent also shows that it was accepted. */
static enum bus_reply fill(struct noc_machine *machine, struct location at, uint32_t value)
{
    const uint32_t worker = machine->cores[machine->running].worker;
    struct noc_buffer *buffer = &machine->interfaces[worker][at.noc].buffers[at.buffer];
    const struct noc_listener *listener = &machine->network.listener;
    if (buffer->writer != machine->running) {
        const struct noc_span span = buffer_span(machine, worker, at.noc, at.buffer);
        const uint32_t event = noc_core_event(machine, machine->running, NOC_STORE, span);
        const uint32_t last = buffer->unconfirmed;
        listener->access(listener->context, event, span, true);
        if (last != INDEX_NONE && machine->network.trace.events[last].core == machine->running &&
            !listener->precedes(listener->context, last + 1, event)) {
            return noc_core_fault(machine,
                                  (struct noc_fault){"N-REG-6", "a command buffer is rewritten while it may be in use",
                                                     "wait for noc_cmd_buf_ready first", span, last});
        }
        buffer->unconfirmed = INDEX_NONE;
        buffer->writer = machine->running;
    }
    if (at.name == NOC_CMD_CTRL) {
        return value & 1 ? send(machine, at) : BUS_DONE;
    }
    buffer->registers[at.name] = value;
    return BUS_DONE;
}

/* N-TID-2. */
static void clear_outstanding(struct noc_core *core, uint32_t noc, uint32_t mask)
{
    core->update_count = 0;
    for (uint32_t trid = 0; trid < TRID_COUNT; trid++) {
        if (mask >> trid & 1) {
            core->updates[core->update_count++] =
                (struct noc_update){noc_word_at(core->worker, NOC_COUNTER(noc, COUNTER_OUTSTANDING + trid))};
        }
    }
}

enum bus_reply noc_interface_store(struct noc_machine *machine, uint32_t address, uint32_t value)
{
    struct noc_core *core = &machine->cores[machine->running];
    const struct noc_grid *grid = machine->network.grid;
    struct location at;
    if (address == NOC_PRINT_REGISTER) {
        if (arrlenu(core->printed) < NOC_PRINTED_WORDS_MAX) {
            arrput(core->printed, value);
        }
        return BUS_DONE;
    }
    if (locate(grid, address, &at) && at.name != NOC_NODE_ID) {
        return fill(machine, at, value);
    }
    core->update_count = noc_stream_updates(grid, noc_word_at(core->worker, address), value, core->updates);
    if (at.noc < NOC_COUNT && address == NOC_INTERFACE(at.noc) + grid->clear_outstanding) {
        clear_outstanding(core, at.noc, value);
    } else if (core->update_count == 0) {
        return noc_core_gap(machine, "a store to this register", address);
    }
    return noc_core_store_signal(machine, (struct noc_span){core->worker, address, 4});
}
