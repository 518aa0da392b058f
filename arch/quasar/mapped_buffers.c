/* N-Q-4: the four command buffers that a worker has in its NoC interface. They are kept and guarded as the other chips'
 * are, and a request is put into the form of Blackhole's registers. */
#include <string.h>

#include "arch/quasar/overlay.h"
#include "base/memory.h"

enum { NODE_ID = 0x64 };
enum { PACKAGE_OFFSET = 2 }; /* N-Q-13 */

/* CTRL_LO. Its lowest four bits are Blackhole's. */
enum {
    LOW_AS_BLACKHOLE = CTRL_ATOMIC | CTRL_WRITE | CTRL_BYTE_ENABLE | CTRL_INLINE,
    LOW_ANSWERED = 1 << 5,
    LOW_MULTICAST = 1 << 6,
    LOW_LINKED = 1 << 7,
    LOW_PATH_RESERVE = 1 << 8, /* routes are not modelled */
    LOW_VC_SHIFT = 14,
    LOW_VC_MASK = 63,
    LOW_BOTH_VCS = 0xFFF << LOW_VC_SHIFT,
    LOW_KNOWN = LOW_AS_BLACKHOLE | LOW_ANSWERED | LOW_MULTICAST | LOW_LINKED | LOW_PATH_RESERVE | LOW_BOTH_VCS,
};

enum { HIGH_TRID_MASK = 15, ENABLE_BITS = 32 };

/* The same register's address on the other chips, or INDEX_NONE. */
static uint32_t register_at(const struct core *core, uint32_t offset)
{
    uint32_t value;
    return core->dm_core->api == API_MAPPED && offset < NOC_BUFFER_COUNT * core->shared->network->grid->buffer_stride &&
                   niu_peek(core->tile, NOC_INTERFACE(0) + offset, &value)
               ? NOC_INTERFACE(0) + offset
               : INDEX_NONE;
}

static bool peek(struct core *core, uint32_t offset, uint32_t *value)
{
    const struct noc_xy at = noc_worker_raw(core->shared->network->grid, 0, noc_on_chip(core->worker));
    const uint32_t shift = core->dm_core->api == API_TRANSLATED ? PACKAGE_OFFSET : 0;
    const uint32_t address = register_at(core, offset);
    *value = (at.y + shift) << 6 | (at.x + shift);
    return offset == NODE_ID || (address != INDEX_NONE && niu_peek(core->tile, address, value));
}

static enum bus_reply load(struct core *core, uint32_t offset, uint32_t size_bytes, uint32_t *value)
{
    const uint32_t address = register_at(core, offset);
    if (address != INDEX_NONE) {
        return niu_load(core, address, size_bytes, value);
    }
    return peek(core, offset, value) ? BUS_DONE : bus_unknown_register(core, false);
}

/* NULL if the model knows all that the request asks for. */
static const char *unknown_feature(const struct core *core, const uint32_t *registers,
                                   const struct noc_request *request)
{
    const struct noc_transfer *transfer = &request->transfer;
    if (transfer->to_register) {
        return "a transfer with a register or another address beyond L1";
    }
    if (transfer->immediate && registers[NOC_AT_LEN_BE] != 0xFU << registers[NOC_TARG_LO] % ENABLE_BITS) {
        return "an inline request that is no write of one word";
    }
    if (request->size > core->shared->network->grid->packet_bytes) {
        return "packets of more than 8 KiB";
    }
    return transfer->multicast && request->receivers[transfer->receiver_count - 1] == core->worker
               ? "whether the NoC API V1 includes the sender of a multicast"
               : NULL;
}

static enum bus_reply send(struct core *core, uint32_t noc, uint32_t buffer, const uint32_t *registers)
{
    const uint32_t low = registers[NOC_CTRL], high = registers[NOC_PACKET_TAG];
    if ((low & ~(uint32_t)LOW_KNOWN) || high > HIGH_TRID_MASK) {
        return bus_gap(core, "a request with these control bits", registers[NOC_TARG_LO]);
    }
    uint32_t translated[NOC_REGISTER_COUNT], receivers[NOC_WORKERS_MAX];
    struct noc_request request;
    struct fault fault;
    memcpy(translated, registers, sizeof translated);
    translated[NOC_CTRL] = (low & LOW_AS_BLACKHOLE) | CTRL_STATIC_VC | CTRL_INCLUDE_SENDER |
                           (low & LOW_ANSWERED ? CTRL_ANSWERED : 0) | (low & LOW_MULTICAST ? CTRL_MULTICAST : 0) |
                           (low & LOW_LINKED ? CTRL_LINKED : 0);
    if (!noc_request_decode(&core->shared->facts, core->worker, noc, buffer, translated, &request, receivers, &fault)) {
        return bus_fault(core, fault);
    }
    request.transfer.vc = low >> LOW_VC_SHIFT & LOW_VC_MASK;
    request.transfer.trid = (uint8_t)high;
    const char *unknown = unknown_feature(core, registers, &request);
    return unknown != NULL ? bus_gap(core, unknown, request.far_address) : niu_issue(core, &request);
}

static enum bus_reply store(struct core *core, uint32_t offset, uint32_t size_bytes, uint64_t value)
{
    (void)size_bytes;
    const uint32_t address = register_at(core, offset);
    return address != INDEX_NONE ? niu_store(core, address, (uint32_t)value, send) : bus_unknown_register(core, true);
}

const struct device mapped_buffer_device = {load, store, peek};
