/* A core's events in the trace, and the calls that led to each. */
#include "arch/tile/bus.h"
#include "base/memory.h"

enum { FRAME_POINTER = 8 };

static bool read_stack(const struct hart *hart, uint32_t address, uint32_t *value)
{
    if (address - GUEST_RAM_BASE > GUEST_RAM_BYTES - sizeof *value) {
        return false;
    }
    memcpy(value, hart->ram + (address - GUEST_RAM_BASE), sizeof *value);
    return true;
}

/* Kernels are built with frame pointers. A frame ends in the return address and the caller's frame, but for a leaf's,
 * which has only the latter. */
struct noc_site hart_site(const struct hart *hart)
{
    struct noc_site site = {{hart->pc}};
    const uint32_t slot = hart->wide ? 8 : 4;
    uint32_t frame = hart->x[FRAME_POINTER], returns_to;
    for (uint32_t depth = 1; depth < NOC_SITE_DEPTH && read_stack(hart, frame - slot, &returns_to); depth++) {
        if (depth == 1 && returns_to >= GUEST_RAM_BASE) {
            frame = returns_to;
            returns_to = hart->x[HART_RA];
        } else if (!read_stack(hart, frame - 2 * slot, &frame)) {
            break;
        }
        site.pcs[depth] = returns_to - 4;
    }
    return site;
}

struct noc_site *core_push_site(struct core *queue, uint32_t push)
{
    if (queue->push_sites == NULL) {
        queue->push_sites = memory_new(CORE_PUSHES_KEPT, sizeof *queue->push_sites);
    }
    return &queue->push_sites[push % CORE_PUSHES_KEPT];
}

uint32_t core_site(struct core *core)
{
    const struct noc_site site =
        core_is_queue(core) ? *core_push_site(core, core->thread->at_gate.push) : hart_site(core->hart);
    return noc_network_site(core->shared->network, &site);
}

uint32_t core_event(struct core *core, enum noc_event_kind kind, struct noc_span span)
{
    const struct noc_event event = {.kind = (uint8_t)kind,
                                    .core = (uint16_t)core->index,
                                    .transfer = INDEX_NONE,
                                    .site = core_site(core),
                                    .span = span,
                                    .cached = core->through_cache};
    return core->latest_event = noc_network_event(core->shared->network, event);
}

uint32_t core_data_event(struct core *core, enum noc_event_kind kind, struct noc_span span)
{
    const struct noc_network *network = core->shared->network;
    if (core->latest_event != INDEX_NONE) {
        struct noc_event *latest = &network->trace.events[core->latest_event];
        if (latest->kind == kind && latest->time == network->time &&
            latest->span.address + latest->span.size == span.address &&
            network->trace.sites[latest->site].pcs[0] == core->hart->pc) {
            latest->span.size += span.size;
            return core->latest_event;
        }
    }
    return core_event(core, kind, span);
}
