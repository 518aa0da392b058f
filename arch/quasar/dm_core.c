/* A data-movement core's bus: which address is what. */
#include "arch/quasar/dm_core.h"

#include <string.h>

#include "arch/noc/encoding.h"
#include "arch/quasar/overlay.h"
#include "base/memory.h"

#define NODE_ID 0x02000064U
#define FIRST_NOC_COUNTER 0x02000200U
#define FIRST_CACHE_CONTROL 0x04010200U /* flush, then discard; each by address, then by address / 16 */
enum { CACHE_CONTROL_BYTES = 0x40, CACHE_CONTROLS = 4, CSR_HART_ID = 0xF14 };
enum { PACKAGE_OFFSET = 2 }; /* N-Q-13 */

/* In the order of harness/guest/noc/quasar/rocc.h. */
static const char *const unmodelled[] = {
    "the implicit synchronisation of dataflow buffers",
    "the address generators",
    "the local DMA engine",
    "this form of request, or the room left on a virtual channel",
    "the signals of the dispatch cores",
};

void dm_core_attach(struct noc_machine *machine, uint32_t core, uint32_t hart)
{
    machine->cores[core].dm_core = memory_new(1, sizeof(struct dm_core));
    machine->cores[core].dm_core->hart = hart;
}

void dm_core_reset(struct dm_core *dm_core)
{
    if (dm_core != NULL) {
        dm_core->api = API_OVERLAY;
        memset(dm_core->buffers, 0, sizeof dm_core->buffers);
        memset(dm_core->followed, 0, sizeof dm_core->followed);
        for (size_t i = 0; i < NOC_DM_CORE_COUNTS; i++) {
            ARRAY_CLEAR(dm_core->stages[i]);
        }
    }
}

void dm_core_free(struct dm_core *dm_core)
{
    for (size_t i = 0; dm_core != NULL && i < NOC_DM_CORE_COUNTS; i++) {
        arrfree(dm_core->stages[i]);
    }
    free(dm_core);
}

uint32_t dm_core_place(const struct noc_machine *machine, const struct noc_core *core, uint32_t address)
{
    const uint32_t l1_end = machine->facts.l1_end;
    if (address < 2 * l1_end) {
        return address < l1_end ? address : address - l1_end; /* N-Q-2 */
    }
    if (address - FIRST_NOC_COUNTER < 4 * COUNTER_COUNT) {
        return NOC_COUNTER(0, 0) + (address - FIRST_NOC_COUNTER);
    }
    return overlay_has(address) ? overlay_count(core->dm_core, address) : tiles_place(address);
}

bool dm_core_peek(const struct noc_machine *machine, const struct noc_core *core, uint32_t address, uint32_t *value)
{
    const struct noc_xy at = noc_worker_raw(machine->network.grid, 0, core->worker);
    const uint32_t offset = core->dm_core->api == API_TRANSLATED ? PACKAGE_OFFSET : 0;
    const uint32_t mapped = mapped_register(machine, core, address);
    *value = (at.y + offset) << 6 | (at.x + offset);
    return address == NODE_ID || (mapped != INDEX_NONE && noc_interface_peek(machine, core->worker, mapped, value));
}

bool dm_core_drops_line(uint32_t address, uint64_t value, struct dm_core_drop *drop)
{
    const uint32_t control = (address - FIRST_CACHE_CONTROL) / CACHE_CONTROL_BYTES;
    const uint32_t byte = (uint32_t)value << (control % 2 ? 4 : 0);
    *drop = (struct dm_core_drop){byte - byte % DM_CORE_LINE_BYTES, control < CACHE_CONTROLS / 2};
    return control < CACHE_CONTROLS && address % CACHE_CONTROL_BYTES == 0;
}

/* Returns dm_core_place. */
static uint32_t begin_access(struct noc_machine *machine, uint32_t address)
{
    struct noc_core *core = &machine->cores[machine->running];
    core->through_cache = address < machine->facts.l1_end;
    return dm_core_place(machine, core, address);
}

static enum bus_reply unknown_address(struct noc_machine *machine, uint32_t address)
{
    uint32_t stream, offset;
    return noc_core_gap(machine,
                        noc_stream_at(address, &stream, &offset)
                            ? "circular buffers on Quasar, which has no stream registers: use a DataflowBuffer"
                            : "an access to this address",
                        address);
}

static enum bus_reply load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    (void)pc;
    struct noc_machine *machine = context;
    const uint32_t place = begin_access(machine, address);
    if (place != INDEX_NONE) {
        return noc_is_dm_core_count(place) ? counts_load(machine, place, value)
                                           : noc_core_load_word(machine, place, size_bytes, value);
    }
    if (overlay_has(address)) {
        uint64_t whole = 0;
        const enum bus_reply reply = overlay_load(machine, address, &whole);
        *value = (uint32_t)(whole >> address % 8 * 8);
        return reply;
    }
    const struct noc_core *core = &machine->cores[machine->running];
    const uint32_t mapped = mapped_register(machine, core, address);
    if (mapped != INDEX_NONE) {
        return noc_interface_load(machine, mapped, value);
    }
    return dm_core_peek(machine, core, address, value) ? BUS_DONE : unknown_address(machine, address);
}

/* V1's counts and locks are the firmware's, shared by a worker's cores and kept between launches. The model gives each
 * kernel its own, afresh. */
static enum bus_reply choose_api(struct noc_machine *machine, uint64_t api)
{
    const struct noc_core *core = &machine->cores[machine->running];
    bool shared = core->dm_core->api == API_MAPPED;
    for (const struct noc_core *other = machine->cores; other < machine->cores + machine->core_count; other++) {
        shared |= other != core && other->worker == core->worker;
    }
    if (api >= API_OTHER) {
        return noc_core_gap(machine, "this map of translated addresses", OVERLAY_API);
    }
    if (api == API_MAPPED && shared) {
        return noc_core_gap(machine, "the NoC API V1 with several kernels on a worker, or several launches",
                            OVERLAY_API);
    }
    core->dm_core->api = (enum dm_core_api)api;
    return BUS_DONE;
}

static enum bus_reply store_register(struct noc_machine *machine, uint32_t address, uint64_t value)
{
    const struct noc_listener *listener = &machine->network.listener;
    struct dm_core_drop drop;
    if (overlay_has(address)) {
        return overlay_store(machine, address, value);
    }
    if (tiles_place(address) != INDEX_NONE) {
        return tiles_store(machine, tiles_place(address), (uint32_t)value);
    }
    if (dm_core_drops_line(address, value, &drop)) {
        const struct noc_span line = {machine->cores[machine->running].worker, drop.line, DM_CORE_LINE_BYTES};
        if (drop.line < machine->facts.l1_end) {
            listener->access(listener->context,
                             noc_core_data_event(machine, drop.writes_back ? NOC_FLUSH : NOC_DISCARD, line), line,
                             false);
        }
        return BUS_DONE;
    }
    const uint32_t mapped = mapped_register(machine, &machine->cores[machine->running], address);
    if (mapped != INDEX_NONE) {
        return noc_interface_store(machine, mapped, (uint32_t)value);
    }
    if (address == OVERLAY_API) {
        return choose_api(machine, value);
    }
    if (address == OVERLAY_UNMODELLED && value < COUNT_OF(unmodelled)) {
        return noc_core_gap(machine, unmodelled[value], address);
    }
    return address == NOC_PRINT_REGISTER ? noc_interface_store(machine, address, (uint32_t)value)
                                         : unknown_address(machine, address);
}

static enum bus_reply store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    const uint32_t place = begin_access(context, address);
    return place < NOC_FIRST_REGISTER ? noc_core_store(context, pc, place, size_bytes, value)
                                      : store_register(context, address, value);
}

/* Data takes eight bytes as two words. A signal cannot, since its accesses are moves. */
static enum bus_reply after_halves(struct noc_machine *machine, uint32_t place, enum bus_reply reply)
{
    const bool at_signal = reply == BUS_BLOCKED && machine->cores[machine->running].stop != NOC_RUNNING;
    return at_signal ? noc_core_gap(machine, "a 64-bit access to a signal", place) : reply;
}

static enum bus_reply load_double(void *context, uint32_t pc, uint32_t address, uint64_t *value)
{
    (void)pc;
    const uint32_t place = begin_access(context, address);
    if (place >= NOC_FIRST_REGISTER) {
        return overlay_has(address) ? overlay_load(context, address, value) : unknown_address(context, address);
    }
    uint32_t halves[2] = {0};
    enum bus_reply reply = BUS_DONE;
    for (uint32_t half = 0; half < 2 && reply == BUS_DONE; half++) {
        reply = noc_core_load_word(context, place + 4 * half, 4, &halves[half]);
    }
    memcpy(value, halves, sizeof halves);
    return after_halves(context, place, reply);
}

static enum bus_reply store_double(void *context, uint32_t pc, uint32_t address, uint64_t value)
{
    const uint32_t place = begin_access(context, address);
    if (place >= NOC_FIRST_REGISTER) {
        return store_register(context, address, value);
    }
    enum bus_reply reply = BUS_DONE;
    for (uint32_t half = 0; half < 2 && reply == BUS_DONE; half++) {
        reply = noc_core_store(context, pc, place + 4 * half, 4, (uint32_t)(value >> 32 * half));
    }
    return after_halves(context, place, reply);
}

static bool uses_result(const struct noc_core *core, uint32_t pc)
{
    const uint32_t index = (pc - GUEST_CODE_BASE) / 4;
    return core->code->live[index + 1] >> fields_at(core->code->image, index).rd & 1;
}

/* An addition whose result is not used commutes with its like. Any other atomic is a wait, and a store in the same
 * move. A store-conditional fails only if the value has changed. */
static enum bus_reply atomic(void *context, uint32_t pc, uint32_t address, enum bus_atomic operation, uint32_t operand,
                             uint32_t *result)
{
    struct noc_machine *machine = context;
    struct noc_core *core = &machine->cores[machine->running];
    const struct noc_span span = {core->worker, begin_access(machine, address), 4};
    if (!core->through_cache) {
        return noc_core_gap(machine, "an atomic instruction outside the cached view of L1", address);
    }
    const noc_word word = noc_word_at(span.memory, span.address);
    const bool fetches = operation != ATOMIC_ADD || uses_result(core, pc);
    machine->listener.applies(machine->network.listener.context, word, fetches);
    if (fetches) {
        const enum bus_reply reply = noc_core_load_word(machine, address, 4, result);
        if (reply != BUS_DONE_PAUSE) {
            return reply;
        }
        const uint32_t old_value = *result;
        const bool fails = operation == ATOMIC_STORE_CONDITIONAL && old_value != core->dm_core->reserved_value;
        core->dm_core->reserved_value = old_value;
        *result = operation == ATOMIC_STORE_CONDITIONAL ? fails : old_value;
        operand = hart_atomic_apply(operation, old_value, operand);
        if (fails || operand == old_value) {
            return reply;
        }
        core->permitted = true;
    }
    core->updates[0] = (struct noc_update){word, !fetches, operand};
    core->update_count = 1;
    return noc_core_store_signal(machine, span);
}

static enum bus_reply csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                          uint32_t *old_value)
{
    (void)pc, (void)operand;
    struct noc_machine *machine = context;
    *old_value = machine->cores[machine->running].dm_core->hart;
    return number == CSR_HART_ID && operation == CSR_READ
               ? BUS_DONE
               : noc_core_gap(machine, "this control and status register", number);
}

static void fence(void *context)
{
    const struct noc_machine *machine = context;
    machine->listener.fences(machine->network.listener.context, machine->running);
}

enum hart_stop dm_core_run(struct noc_machine *machine, uint32_t *steps_left)
{
    const struct bus bus = {machine, load, store, atomic, csr, NULL, fence, load_double, store_double};
    return shadow_run(machine, &bus, steps_left);
}
