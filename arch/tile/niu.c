/* The registers of a tile's NoC interface units, and those of its streams, in which circular buffers keep their
 * counts. */
#include "arch/noc/request.h"
#include "arch/tile/bus.h"

enum { LINK_OFFSET = 0xFFFC, TRID_COUNT = 16 };

struct location {
    uint32_t noc, buffer;
    enum noc_register name;
};

static const struct noc_grid *grid_of(const struct tile *tile)
{
    return tile->shared->network->grid;
}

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

static struct noc_span buffer_span(const struct tile *tile, uint32_t noc, uint32_t buffer)
{
    return (struct noc_span){tile->worker, NOC_INTERFACE(noc) + buffer * grid_of(tile)->buffer_stride, 4};
}

struct noc_span niu_link_span(uint32_t worker, uint32_t noc)
{
    return (struct noc_span){worker, NOC_INTERFACE(noc) + LINK_OFFSET, 4};
}

void niu_reset(struct niu *niu)
{
    for (uint32_t buffer = 0; buffer < NOC_BUFFER_COUNT; buffer++) {
        niu->buffers[buffer] = (struct niu_buffer){.unconfirmed = INDEX_NONE, .writer = INDEX_NONE};
    }
    niu->open_link = INDEX_NONE;
}

bool niu_peek(const struct tile *tile, uint32_t address, uint32_t *value)
{
    const struct noc_grid *grid = grid_of(tile);
    const uint32_t worker = noc_on_chip(tile->worker);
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
        *value = tile->nius[at.noc].buffers[at.buffer].registers[at.name];
        return true;
    }
    *value = xy.y << 6 | xy.x; /* N-XY-4 */
    return true;
}

static uint32_t counter_place(const struct core *core, uint32_t address)
{
    (void)core;
    uint32_t noc, index;
    return noc_counter_at(address, &noc, &index) ? address : INDEX_NONE;
}

static bool peek(struct core *core, uint32_t address, uint32_t *value)
{
    return counter_place(core, address) != INDEX_NONE ? bus_peek_stored(core, address, value)
                                                      : niu_peek(core->tile, address, value);
}

enum bus_reply niu_load(struct core *core, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    struct location at;
    if (counter_place(core, address) != INDEX_NONE) {
        return bus_load_stored(core, address, size_bytes, value);
    }
    if (!niu_peek(core->tile, address, value)) {
        return bus_unknown_register(core, false);
    }
    if (locate(grid_of(core->tile), address, &at) && at.name == NOC_CMD_CTRL) {
        core->tile->nius[at.noc].buffers[at.buffer].unconfirmed = INDEX_NONE;
    }
    return bus_loaded_outside(core, value);
}

/* A packet uses its interface's link, and a command buffer that the worker's cores share, unless it is a hart's. */
static void note_use(const struct core *core, uint32_t issue, const struct noc_transfer *transfer)
{
    const struct system_observer *observer = &core->shared->observer;
    if (transfer->hart == 0) {
        observer->access(observer->context, issue, buffer_span(core->tile, transfer->noc, transfer->buffer), true);
    }
    observer->access(observer->context, issue, niu_link_span(core->worker, transfer->noc),
                     transfer->linked || core->tile->nius[transfer->noc].open_link != INDEX_NONE);
}

/* N-PKT-1: the interface splits what is longer than a packet. */
static uint32_t issue_packets(struct core *core, struct noc_request request)
{
    struct noc_network *network = core->shared->network;
    const uint32_t site = core_is_traced(core) ? core_site(core) : INDEX_NONE;
    uint32_t issue = INDEX_NONE;
    for (uint32_t left = request.size; left > 0; left -= request.size) {
        request.size = left < network->grid->packet_bytes ? left : network->grid->packet_bytes;
        issue = noc_network_issue(network, core->index, core->worker, site, &request);
        if (core_is_traced(core)) {
            note_use(core, issue, &request.transfer);
        }
        request.near_address += request.size;
        request.far_address += request.size;
    }
    return issue;
}

enum bus_reply niu_issue(struct core *core, const struct noc_request *request)
{
    const struct noc_transfer *transfer = &request->transfer;
    struct niu *niu = &core->tile->nius[transfer->noc];
    if (niu->open_link != INDEX_NONE && (niu->link_vc != transfer->vc || niu->link_route != request->route)) {
        return bus_fault(core, (struct fault){FAULT_WILD, "N-MC-6",
                                              "a request leaves the route of an open link, which jams the NoC",
                                              .span = niu_link_span(core->worker, transfer->noc),
                                              .other = core_is_traced(core) ? niu->open_link : INDEX_NONE});
    }
    if (core_must_stop(core)) {
        core->update_count = noc_issue_updates(transfer, core->worker, core->updates);
        core->stop = CORE_AT_STORE;
        return BUS_BLOCKED;
    }
    core->permitted = false;
    core->tile->has_used_nius = true;
    const uint32_t issue = issue_packets(core, *request);
    core->latest_event = core_is_traced(core) ? issue : INDEX_NONE;
    if (transfer->hart == 0) {
        niu->buffers[transfer->buffer].unconfirmed = core->latest_event;
        niu->buffers[transfer->buffer].writer = INDEX_NONE;
    }
    niu->open_link = transfer->linked ? issue : INDEX_NONE;
    niu->link_route = request->route;
    niu->link_vc = transfer->vc;
    bus_done_outside(core);
    return BUS_DONE_PAUSE;
}

static enum bus_reply send_request(struct core *core, uint32_t noc, uint32_t buffer, const uint32_t *registers)
{
    struct noc_request request;
    uint32_t receivers[NOC_WORKERS_MAX];
    struct fault fault;
    return noc_request_decode(&core->shared->facts, core->worker, noc, buffer, registers, &request, receivers, &fault)
               ? niu_issue(core, &request)
               : bus_fault(core, fault);
}

/* N-REG-6. Whatever shows that a request was sent also shows that it was accepted. False if the core has faulted. */
static bool begin_filling(struct core *core, struct location at)
{
    const struct noc_network *network = core->shared->network;
    struct niu_buffer *buffer = &core->tile->nius[at.noc].buffers[at.buffer];
    const struct noc_span span = buffer_span(core->tile, at.noc, at.buffer);
    const uint32_t event = core_event(core, NOC_STORE, span), last = buffer->unconfirmed;
    network->observer->access(network->observer->context, event, span, true);
    if (last != INDEX_NONE && network->trace.events[last].core == core->index &&
        !noc_network_precedes(network, last + 1, event)) {
        bus_fault(core, (struct fault){FAULT_WILD, "N-REG-6", "a command buffer is rewritten while it may be in use",
                                       .span = span, .other = last});
        return false;
    }
    buffer->unconfirmed = INDEX_NONE;
    buffer->writer = core->index;
    return true;
}

/* N-TID-2. */
static enum bus_reply clear_outstanding(struct core *core, uint32_t address, uint32_t noc, uint32_t mask)
{
    core->update_count = 0;
    for (uint32_t trid = 0; trid < TRID_COUNT; trid++) {
        if (mask >> trid & 1) {
            core->updates[core->update_count++] =
                (struct noc_update){noc_word_at(core->worker, NOC_COUNTER(noc, COUNTER_OUTSTANDING + trid))};
        }
    }
    return bus_make_updates(core, (struct noc_span){core->worker, address, 4});
}

enum bus_reply niu_store(struct core *core, uint32_t address, uint32_t value, niu_sender *send)
{
    const struct noc_grid *grid = grid_of(core->tile);
    struct location at;
    if (!locate(grid, address, &at) || at.name == NOC_NODE_ID) {
        return address == NOC_INTERFACE(at.noc) + grid->clear_outstanding
                   ? clear_outstanding(core, address, at.noc, value)
                   : bus_unknown_register(core, true);
    }
    struct niu_buffer *buffer = &core->tile->nius[at.noc].buffers[at.buffer];
    core->tile->has_used_nius = true;
    if (core_is_traced(core) && buffer->writer != core->index && !begin_filling(core, at)) {
        return BUS_FAULT;
    }
    if (at.name != NOC_CMD_CTRL) {
        buffer->registers[at.name] = value;
    } else if (value & 1) {
        return send(core, at.noc, at.buffer, buffer->registers);
    }
    return bus_done_outside(core);
}

static enum bus_reply store(struct core *core, uint32_t address, uint32_t size_bytes, uint64_t value)
{
    (void)size_bytes;
    return niu_store(core, address, (uint32_t)value, send_request);
}

const struct device niu_device = {niu_load, store, peek, counter_place};

static uint32_t stream_place(const struct core *core, uint32_t address)
{
    const struct noc_grid *grid = grid_of(core->tile);
    const uint32_t offset = address % (NOC_STREAM(1) - NOC_STREAM(0));
    return offset == grid->cb_pushed || offset == grid->cb_popped || offset == grid->stream_available ? address
                                                                                                      : INDEX_NONE;
}

static bool peek_stream(struct core *core, uint32_t address, uint32_t *value)
{
    return stream_place(core, address) != INDEX_NONE && bus_peek_stored(core, address, value);
}

static enum bus_reply load_stream(struct core *core, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    return stream_place(core, address) != INDEX_NONE ? bus_load_stored(core, address, size_bytes, value)
                                                     : bus_unknown_register(core, false);
}

static enum bus_reply store_stream(struct core *core, uint32_t address, uint32_t size_bytes, uint64_t value)
{
    (void)size_bytes;
    const noc_word word = noc_word_at(core->worker, address);
    core->update_count = noc_stream_updates(grid_of(core->tile), word, (uint32_t)value, core->updates);
    return core->update_count > 0 ? bus_make_updates(core, (struct noc_span){core->worker, address, 4})
                                  : bus_unknown_register(core, true);
}

const struct device stream_device = {load_stream, store_stream, peek_stream, stream_place};
