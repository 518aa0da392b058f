/* A data-movement core's three command buffers (N-Q-3). A request is put into the form of Blackhole's registers, so
 * that one decoder serves every chip. */
#include "arch/quasar/overlay.h"

#include <string.h>

#include "base/memory.h"

/* The registers that the model knows. Any other must stay zero. */
enum {
    WATCHED_UNSENT = 2,
    WATCHED_UNANSWERED = 3,
    SOURCE_ADDRESS = 4,
    SOURCE_TILE = 7,
    DESTINATION_ADDRESS = 8,
    DESTINATION_TILE = 11,
    LENGTH = 12,
    REQUEST_VC = 13,
    RESPONSE_VC = 16,
    TRID = 19,
    INLINE_DATA = 31,
    PACKET_BYTES = 32,
    DESTINATIONS = 33,
    PACKET_TAGS = 38,
    MISC = 40,
};

static const bool is_known[OVERLAY_REGISTER_COUNT] = {[WATCHED_UNSENT] = true,
                                                      [WATCHED_UNANSWERED] = true,
                                                      [SOURCE_ADDRESS] = true,
                                                      [SOURCE_TILE] = true,
                                                      [DESTINATION_ADDRESS] = true,
                                                      [DESTINATION_TILE] = true,
                                                      [LENGTH] = true,
                                                      [REQUEST_VC] = true,
                                                      [RESPONSE_VC] = true,
                                                      [TRID] = true,
                                                      [INLINE_DATA] = true,
                                                      [PACKET_BYTES] = true,
                                                      [DESTINATIONS] = true,
                                                      [MISC] = true};

enum {
    MISC_LINKED = 1 << 0,
    MISC_POSTED = 1 << 1,
    MISC_MULTICAST = 1 << 3,
    MISC_MAJOR_AXIS = 1 << 4, /* routes are not modelled */
    MISC_INCLUDE_SENDER = 1 << 5,
    MISC_WRITE = 1 << 9,
    MISC_ATOMIC = 1 << 10,
    MISC_KNOWN =
        MISC_LINKED | MISC_POSTED | MISC_MULTICAST | MISC_MAJOR_AXIS | MISC_INCLUDE_SENDER | MISC_WRITE | MISC_ATOMIC,
};

enum { VC_COUNT = 64, TILE_BITS = 24 };

#define IMPLICIT_SYNC                                                                                                  \
    "a transaction id above 7, which the dataflow buffers use for implicit synchronisation by interrupt"

/* The count that the address stands for, or INDEX_NONE. */
static uint32_t count_at(const struct core *core, uint32_t address)
{
    const struct dm_core *dm_core = core->dm_core;
    const uint64_t *registers = dm_core->buffers[(address - OVERLAY_BASE) / OVERLAY_BUFFER_BYTES];
    const uint32_t offset = address % OVERLAY_BUFFER_BYTES;
    const bool unsent = offset % 8 == 4;
    const uint64_t trid = offset / 8 == OVERLAY_COUNTS / 8 ? registers[unsent ? WATCHED_UNSENT : WATCHED_UNANSWERED]
                                                           : (offset - OVERLAY_COUNTS_BY_ID) / 8;
    if (trid >= NOC_DM_CORE_TRIDS) {
        return INDEX_NONE;
    }
    return unsent ? NOC_UNSENT(dm_core->hart, (uint32_t)trid) : NOC_UNANSWERED(dm_core->hart, (uint32_t)trid);
}

bool dm_core_has_id_set(const struct dm_core *dm_core)
{
    uint64_t ids = 0;
    for (size_t buffer = 0; buffer < OVERLAY_BUFFER_COUNT; buffer++) {
        ids |= dm_core->buffers[buffer][TRID];
    }
    return ids != 0;
}

static enum bus_reply load_double(struct core *core, uint32_t address, uint64_t *value)
{
    const struct dm_core *dm_core = core->dm_core;
    const uint32_t index = address % OVERLAY_BUFFER_BYTES / 8;
    if (index >= OVERLAY_REGISTER_COUNT) {
        return bus_gap(core, IMPLICIT_SYNC, address);
    }
    *value = dm_core->buffers[(address - OVERLAY_BASE) / OVERLAY_BUFFER_BYTES][index];
    return is_known[index] ? BUS_DONE : bus_gap(core, "this register of a command buffer", address);
}

static enum bus_reply load(struct core *core, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    (void)size_bytes;
    const uint32_t count = count_at(core, address);
    if (count != INDEX_NONE) {
        return counts_load(core, count, value);
    }
    uint64_t whole = 0;
    const enum bus_reply reply = load_double(core, address, &whole);
    *value = (uint32_t)(whole >> address % 8 * 8);
    return reply;
}

static bool peek(struct core *core, uint32_t address, uint32_t *value)
{
    const uint32_t count = count_at(core, address);
    return count != INDEX_NONE && bus_peek_stored(core, count, value);
}

/* NULL if the model knows all that the registers ask for. */
static const char *unknown_feature(const struct noc_grid *grid, const uint64_t *registers, bool immediate)
{
    const uint64_t misc = registers[MISC], packet = registers[PACKET_BYTES], length = registers[LENGTH];
    if ((misc & ~(uint64_t)MISC_KNOWN) || ((misc & MISC_WRITE) && (misc & MISC_ATOMIC))) {
        return "a request with byte enables, a scatter list, wrapping, accumulation or the local DMA engine";
    }
    if (registers[REQUEST_VC] >= VC_COUNT || (length | registers[DESTINATIONS]) >> 32 ||
        (registers[SOURCE_TILE] | registers[DESTINATION_TILE]) >> TILE_BITS) {
        return "a request with a channel, a length or coordinates too wide for their fields";
    }
    if (immediate && (!(misc & MISC_WRITE) || length != 4 || registers[DESTINATION_ADDRESS] % 4 != 0)) {
        return "an inline request that is no write of one word";
    }
    if (immediate && (misc & MISC_LINKED)) {
        return "an inline multicast, which the library links to nothing";
    }
    const bool copies = !immediate && !(misc & MISC_ATOMIC);
    const bool splits = length > grid->packet_bytes || (packet != 0 && length > packet);
    return copies && splits && packet != grid->packet_bytes ? "packets of another size than 8 KiB" : NULL;
}

static enum bus_reply astray(struct core *core, const char *what, uint64_t address)
{
    const struct noc_span span = {core->worker, (uint32_t)address, 4};
    return bus_fault(core,
                     (struct fault){FAULT_GAP, RULE_GAP, what, .span = span, .other = INDEX_NONE, .astray = true});
}

/* The part of an address's checks that is Quasar's own. `tile` is where the address lies. */
static enum bus_reply check_address(struct core *core, uint64_t address, uint64_t tile)
{
    const struct noc_grid *grid = core->shared->network->grid;
    const uint32_t l1_end = core->shared->facts.l1_end,
                   memory = noc_memory_at(grid, 0, (struct noc_xy){tile & 63, tile >> 6 & 63});
    const bool in_dram = memory >= NOC_FIRST_DRAM && memory != INDEX_NONE;
    if (in_dram ? address <= UINT32_MAX : address < l1_end) {
        return BUS_DONE;
    }
    if (address < 2 * (uint64_t)l1_end) {
        const struct noc_span span = {memory != INDEX_NONE ? noc_memory(noc_chip_of(core->worker), memory)
                                                           : core->worker,
                                      (uint32_t)address - l1_end, 4};
        return bus_fault(
            core, (struct fault){FAULT_WILD, "N-Q-2",
                                 "a transfer is given an address in the uncached view, which the NoC does not have",
                                 .span = span, .other = INDEX_NONE});
    }
    const bool in_image = (uint32_t)address - GUEST_RAM_BASE < GUEST_RAM_BYTES ||
                          (uint32_t)address - GUEST_CODE_BASE < core->code->image->rom_bytes;
    return in_image ? bus_gap(core, "a transfer with a kernel's own variables or stack", (uint32_t)address)
                    : astray(core, "a transfer with a register or another address beyond L1", address);
}

static void translate(const uint64_t *from, const uint32_t *data, uint32_t to[NOC_REGISTER_COUNT])
{
    const uint64_t misc = from[MISC];
    /* Blackhole's TARG is the source of a copy, and the destination of all else. */
    const bool copies = data == NULL && !(misc & MISC_ATOMIC);
    const enum noc_register source = copies ? NOC_TARG_LO : NOC_RET_LO, destination = copies ? NOC_RET_LO : NOC_TARG_LO;
    to[source] = (uint32_t)from[SOURCE_ADDRESS];
    to[source + 2] = (uint32_t)from[SOURCE_TILE];
    to[destination] = (uint32_t)from[DESTINATION_ADDRESS];
    to[destination + 2] = (uint32_t)from[DESTINATION_TILE];
    to[NOC_AT_LEN_BE] = data != NULL ? 0xFU << to[destination] % NOC_L1_ALIGNMENT : (uint32_t)from[LENGTH];
    to[NOC_AT_DATA] = data != NULL ? *data : (uint32_t)from[INLINE_DATA];
    to[NOC_CTRL] = CTRL_STATIC_VC | (misc & MISC_WRITE ? CTRL_WRITE : 0) | (misc & MISC_ATOMIC ? CTRL_ATOMIC : 0) |
                   (data != NULL ? CTRL_INLINE : 0) | (misc & MISC_POSTED ? 0 : CTRL_ANSWERED) |
                   (misc & MISC_MULTICAST ? CTRL_MULTICAST : 0) | (misc & MISC_LINKED ? CTRL_LINKED : 0) |
                   (misc & MISC_INCLUDE_SENDER ? CTRL_INCLUDE_SENDER : 0);
}

/* N-Q-13. Turns the operands into addresses and coordinates. A multicast's DESTINATION_TILE holds its width and height.
 */
static bool resolve_operands(const struct core *core, uint64_t *registers, bool immediate)
{
    const struct noc_grid *grid = core->shared->network->grid;
    const uint32_t worker = noc_on_chip(core->worker);
    const uint64_t width = registers[DESTINATION_TILE] & 63, height = registers[DESTINATION_TILE] >> 6 & 63;
    struct noc_xy from = {0}, to;
    if ((!immediate && !translation_resolve(grid, worker, &registers[SOURCE_ADDRESS], &from)) ||
        !translation_resolve(grid, worker, &registers[DESTINATION_ADDRESS], &to)) {
        return false;
    }
    registers[SOURCE_TILE] = from.y << 6 | from.x;
    registers[DESTINATION_TILE] = to.y << 6 | to.x;
    if (registers[MISC] & MISC_MULTICAST) {
        registers[DESTINATION_TILE] = registers[DESTINATION_TILE] << 12 | (to.y + height - 1) << 6 | (to.x + width - 1);
        return !immediate && to.x + width <= grid->torus.x && to.y + height <= grid->torus.y;
    }
    return true;
}

/* `data` is an inline write's, and else NULL. */
static enum bus_reply issue(struct core *core, uint32_t buffer, const uint32_t *data)
{
    uint64_t registers[OVERLAY_REGISTER_COUNT];
    memcpy(registers, core->dm_core->buffers[buffer], sizeof registers);
    const char *unknown = unknown_feature(core->shared->network->grid, registers, data != NULL);
    if (unknown != NULL) {
        return bus_gap(core, unknown, (uint32_t)registers[DESTINATION_ADDRESS]);
    }
    if (core->dm_core->api == API_TRANSLATED && !resolve_operands(core, registers, data != NULL)) {
        return astray(core, "a translated address that is neither in a worker's L1 nor in DRAM",
                      registers[DESTINATION_ADDRESS]);
    }
    if ((data == NULL && check_address(core, registers[SOURCE_ADDRESS], registers[SOURCE_TILE]) != BUS_DONE) ||
        check_address(core, registers[DESTINATION_ADDRESS], registers[DESTINATION_TILE]) != BUS_DONE) {
        return BUS_FAULT;
    }
    uint32_t translated[NOC_REGISTER_COUNT] = {0}, receivers[NOC_WORKERS_MAX];
    struct noc_request request;
    struct fault fault;
    translate(registers, data, translated);
    if (!noc_request_decode(&core->shared->facts, core->worker, 0, buffer, translated, &request, receivers, &fault)) {
        return bus_fault(core, fault);
    }
    request.transfer.vc = (uint8_t)registers[REQUEST_VC];
    request.transfer.trid = (uint8_t)registers[TRID];
    request.transfer.hart = (uint8_t)core->dm_core->hart;
    request.transfer.answers = request.transfer.multicast ? (uint32_t)registers[DESTINATIONS] : 1;
    const uint32_t first = (uint32_t)arrlenu(core->shared->network->trace.transfers);
    const enum bus_reply reply = niu_issue(core, &request);
    counts_note_transfers(core, first);
    return reply;
}

static enum bus_reply store(struct core *core, uint32_t address, uint32_t size_bytes, uint64_t value)
{
    (void)size_bytes;
    const uint32_t buffer = (address - OVERLAY_BASE) / OVERLAY_BUFFER_BYTES, offset = address % OVERLAY_BUFFER_BYTES;
    const uint32_t index = offset / 8, data = (uint32_t)value;
    uint64_t *registers = core->dm_core->buffers[buffer];
    if (offset == OVERLAY_RESET) {
        memset(registers, 0, OVERLAY_REGISTER_COUNT * sizeof *registers);
        registers[MISC] = MISC_INCLUDE_SENDER;
        return BUS_DONE;
    }
    if (offset == OVERLAY_ISSUE || offset == OVERLAY_ISSUE_INLINE) {
        return issue(core, buffer, offset == OVERLAY_ISSUE_INLINE ? &data : NULL);
    }
    if (index == TRID && value >= NOC_DM_CORE_TRIDS) {
        return bus_gap(core, IMPLICIT_SYNC, address);
    }
    if (index >= OVERLAY_REGISTER_COUNT || (!is_known[index] && value != 0)) {
        return bus_gap(
            core, index == PACKET_TAGS ? "the flush and snoop tags of a packet" : "this register of a command buffer",
            address);
    }
    registers[index] = value;
    return bus_done_outside(core);
}

const struct device overlay_device = {load, store, peek, count_at, load_double};
