/* N-Q-4: the four command buffers that a worker has in its NoC interface. They are kept and guarded as the other chips'
 * are, and a request is put into the form of Blackhole's registers. */
#include <string.h>

#include "arch/quasar/overlay.h"
#include "base/memory.h"

#define MAPPED_BASE 0x02000000U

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

uint32_t mapped_register(const struct noc_machine *machine, const struct noc_core *core, uint32_t address)
{
    const uint32_t offset = address - MAPPED_BASE;
    uint32_t value;
    return core->dm_core->api == API_MAPPED && offset < NOC_BUFFER_COUNT * machine->network.grid->buffer_stride &&
                   noc_interface_peek(machine, core->worker, NOC_INTERFACE(0) + offset, &value)
               ? NOC_INTERFACE(0) + offset
               : INDEX_NONE;
}

/* NULL if the model knows all that the request asks for. */
static const char *unknown_feature(const struct noc_machine *machine, const uint32_t *registers,
                                   const struct noc_request *request)
{
    const struct noc_transfer *transfer = &request->transfer;
    if (transfer->to_register) {
        return "a transfer with a register or another address beyond L1";
    }
    if (transfer->immediate && registers[NOC_AT_LEN_BE] != 0xFU << registers[NOC_TARG_LO] % ENABLE_BITS) {
        return "an inline request that is no write of one word";
    }
    if (request->size > machine->network.grid->packet_bytes) {
        return "packets of more than 8 KiB";
    }
    return transfer->multicast &&
                   request->receivers[transfer->receiver_count - 1] == machine->cores[machine->running].worker
               ? "whether the NoC API V1 includes the sender of a multicast"
               : NULL;
}

enum bus_reply dm_core_send_mapped(struct noc_machine *machine, uint32_t buffer, const uint32_t *registers)
{
    const uint32_t low = registers[NOC_CTRL], high = registers[NOC_PACKET_TAG];
    if ((low & ~(uint32_t)LOW_KNOWN) || high > HIGH_TRID_MASK) {
        return noc_core_gap(machine, "a request with these control bits", registers[NOC_TARG_LO]);
    }
    uint32_t translated[NOC_REGISTER_COUNT], receivers[NOC_WORKERS_MAX];
    struct noc_request request;
    struct noc_fault fault;
    memcpy(translated, registers, sizeof translated);
    translated[NOC_CTRL] = (low & LOW_AS_BLACKHOLE) | CTRL_STATIC_VC | CTRL_INCLUDE_SENDER |
                           (low & LOW_ANSWERED ? CTRL_ANSWERED : 0) | (low & LOW_MULTICAST ? CTRL_MULTICAST : 0) |
                           (low & LOW_LINKED ? CTRL_LINKED : 0);
    if (!noc_request_decode(machine, machine->cores[machine->running].worker, 0, buffer, translated, &request,
                            receivers, &fault)) {
        return noc_core_fault(machine, fault);
    }
    request.transfer.vc = low >> LOW_VC_SHIFT & LOW_VC_MASK;
    request.transfer.trid = (uint8_t)high;
    const char *unknown = unknown_feature(machine, registers, &request);
    return unknown != NULL ? noc_core_gap(machine, unknown, request.far_address)
                           : noc_interface_issue(machine, &request);
}
