#include <string.h>

#include "arch/noc/coprocessor.h"
#include "arch/noc/niu.h"
#include "arch/noc/timing.h"
#include "arch/quasar/dm_core.h"
#include "base/memory.h"

enum { FRAME_POINTER = 8, CSR_CONFIGURATION = 0x7C0, CONFIGURATION_CACHE_OFF = 1 << 3 };

void noc_machine_init(struct noc_machine *machine, const struct chip_facts *facts, uint32_t core_count, bool strict)
{
    *machine = (struct noc_machine){
        .network = {.grid = noc_grid(facts->chip), .strict = strict},
        .facts = *facts,
        .core_count = core_count,
        .cores = memory_new(core_count, sizeof *machine->cores),
        .interfaces = memory_new(NOC_WORKERS_MAX, sizeof *machine->interfaces),
        .spare = memory_new(core_count + 1, sizeof *machine->spare),
    };
    for (uint32_t i = 0; i < core_count; i++) {
        machine->cores[i].hart = &machine->spare[i + 1];
    }
}

void noc_machine_free(struct noc_machine *machine)
{
    for (uint32_t i = 0; i < machine->core_count; i++) {
        arrfree(machine->cores[i].printed);
        free(machine->cores[i].in_loop);
        shadow_free(&machine->cores[i].shadow);
        dm_core_free(machine->cores[i].dm_core);
        if (machine->cores[i].coprocessor != NULL) {
            coprocessor_free(&machine->cores[i]);
        }
    }
    noc_timing_free(machine);
    noc_network_free(&machine->network);
    free(machine->cores);
    free(machine->interfaces);
    free(machine->spare);
}

void noc_machine_reset(struct noc_machine *machine)
{
    noc_network_reset(&machine->network);
    machine->computed_bytes = 0;
    for (uint32_t i = 0; i < machine->core_count; i++) {
        machine->cores[i].clock = 0;
        ARRAY_CLEAR(machine->cores[i].printed);
        dm_core_reset(machine->cores[i].dm_core);
        if (machine->cores[i].coprocessor != NULL) {
            coprocessor_reset(&machine->cores[i]);
        }
        for (uint32_t noc = 0; noc < NOC_COUNT; noc++) {
            struct noc_interface *interface = &machine->interfaces[machine->cores[i].worker][noc];
            for (uint32_t buffer = 0; buffer < NOC_BUFFER_COUNT; buffer++) {
                interface->buffers[buffer] = (struct noc_buffer){.unconfirmed = INDEX_NONE, .writer = INDEX_NONE};
            }
            interface->open_link = INDEX_NONE;
        }
    }
}

static void empty_cache(struct noc_core *core)
{
    memset(core->lines, 0xFF, sizeof core->lines);
}

void noc_core_start(struct noc_machine *machine, uint32_t index, const uint32_t *args, uint32_t arg_count)
{
    struct noc_core *core = &machine->cores[index];
    hart_reset(core->hart, core->code->image, 0, args, arg_count);
    core->stop = NOC_RUNNING;
    core->permitted = core->cache_on = core->is_at_first_turn = false;
    shadow_reset(&core->shadow);
    core->latest_event = INDEX_NONE;
    empty_cache(core);
    if (core->coprocessor != NULL) {
        coprocessor_start(core);
    }
}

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
struct noc_site noc_hart_site(const struct hart *hart)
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

uint32_t noc_core_site(struct noc_machine *machine, uint32_t index)
{
    const struct noc_core *core = &machine->cores[index];
    const struct noc_site *pushed = core->coprocessor != NULL ? coprocessor_site(core) : NULL;
    const struct noc_site site = pushed != NULL ? *pushed : noc_hart_site(core->hart);
    return noc_network_site(&machine->network, &site);
}

uint32_t noc_core_event(struct noc_machine *machine, uint32_t index, enum noc_event_kind kind, struct noc_span span)
{
    const struct noc_event event = {.kind = (uint8_t)kind,
                                    .core = (uint16_t)index,
                                    .transfer = INDEX_NONE,
                                    .site = noc_core_site(machine, index),
                                    .span = span,
                                    .cached = machine->cores[index].through_cache};
    struct noc_core *core = &machine->cores[index];
    core->latest_event = noc_network_event(&machine->network, event);
    if (core->coprocessor != NULL) {
        coprocessor_event(core, core->latest_event);
    }
    return core->latest_event;
}

uint32_t noc_core_data_event(struct noc_machine *machine, enum noc_event_kind kind, struct noc_span span)
{
    const struct noc_core *core = &machine->cores[machine->running];
    const struct noc_trace *trace = &machine->network.trace;
    if (core->latest_event != INDEX_NONE) {
        struct noc_event *latest = &trace->events[core->latest_event];
        if (latest->kind == kind && latest->time == machine->network.time &&
            latest->span.address + latest->span.size == span.address &&
            trace->sites[latest->site].pcs[0] == core->hart->pc) {
            latest->span.size += span.size;
            return core->latest_event;
        }
    }
    return noc_core_event(machine, machine->running, kind, span);
}

enum bus_reply noc_core_fault(struct noc_machine *machine, struct noc_fault fault)
{
    machine->cores[machine->running].fault = fault;
    machine->cores[machine->running].stop = NOC_AT_FAULT;
    return BUS_FAULT;
}

enum bus_reply noc_core_gap(struct noc_machine *machine, const char *what, uint32_t address)
{
    const struct noc_span span = {machine->cores[machine->running].worker, address, 4};
    return noc_core_fault(machine, (struct noc_fault){.what = what, .span = span, .other = INDEX_NONE});
}

static enum bus_reply wild(struct noc_machine *machine, const char *what, uint32_t address)
{
    const struct noc_span span = {machine->cores[machine->running].worker, address, 4};
    return noc_core_fault(machine, (struct noc_fault){"N-SAN-1", what, "check the pointer", span, INDEX_NONE});
}

/* N-L1-1. Takes the line out of the cache, and returns the event that had filled it, or INDEX_NONE. */
static uint32_t evict(struct noc_core *core, uint32_t address)
{
    for (uint32_t i = 0; i < NOC_CACHE_LINES; i++) {
        const struct noc_cache_line line = core->lines[i];
        if (line.address == address / NOC_L1_ALIGNMENT) {
            memmove(&core->lines[i], &core->lines[i + 1], (NOC_CACHE_LINES - 1 - i) * sizeof line);
            core->lines[NOC_CACHE_LINES - 1] = (struct noc_cache_line){INDEX_NONE, INDEX_NONE};
            return line.filled;
        }
    }
    return INDEX_NONE;
}

/* A signal is always read afresh here: whether a poll can stay stale is a matter of its whole loop (lookahead.h). */
static void load_through_cache(struct noc_machine *machine, uint32_t event, struct noc_span span, bool signal)
{
    struct noc_core *core = &machine->cores[machine->running];
    if (!core->cache_on || span.address >= NOC_FIRST_REGISTER) {
        return;
    }
    uint32_t filled = evict(core, span.address);
    if (filled == INDEX_NONE || signal) {
        filled = event;
    } else {
        machine->listener.cache_hit(machine->network.listener.context, event, span, filled);
    }
    memmove(&core->lines[1], &core->lines[0], (NOC_CACHE_LINES - 1) * sizeof core->lines[0]);
    core->lines[0] = (struct noc_cache_line){span.address / NOC_L1_ALIGNMENT, filled};
}

static bool holds_signal(const struct noc_machine *machine, uint32_t address)
{
    const struct noc_grid *grid = machine->network.grid;
    uint32_t unit, index;
    return noc_counter_at(address, &unit, &index) ||
           (noc_stream_at(address, &unit, &index) &&
            (index == grid->cb_pushed || index == grid->cb_popped || index == grid->stream_available));
}

enum bus_reply noc_core_load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    (void)pc;
    struct noc_machine *machine = context;
    return address >= NOC_FIRST_REGISTER && !holds_signal(machine, address)
               ? noc_interface_load(machine, address, value)
               : noc_core_load_word(machine, address, size_bytes, value);
}

enum bus_reply noc_core_load_word(struct noc_machine *machine, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    struct noc_core *core = &machine->cores[machine->running];
    const struct noc_listener *listener = &machine->network.listener;
    const struct noc_span span = {core->worker, address, size_bytes};
    if (address < NOC_FIRST_REGISTER && address >= machine->facts.l1_end) {
        return wild(machine, "a load lies outside L1", address);
    }
    core->word = noc_word_at(core->worker, address);
    const bool signal = core->permitted;
    if (!signal && machine->listener.is_signal(listener->context, machine->running, core->word, true)) {
        core->stop = NOC_AT_LOAD;
        return BUS_BLOCKED;
    }
    uint32_t unknown_flags = 0;
    noc_storage_unknown_flags(&machine->network.storage, span, (uint8_t *)&unknown_flags);
    if (!shadow_load(&core->shadow, span, unknown_flags)) {
        return BUS_BLOCKED;
    }
    core->permitted = false;
    const uint32_t whole = *noc_storage_word(&machine->network.storage, core->word) & noc_visible_bits(address);
    *value = whole >> address % 4 * 8;
    if (signal) {
        const uint32_t event = noc_core_event(machine, machine->running, NOC_WAIT, noc_word_span(core->word));
        machine->network.trace.events[event].value = whole;
        load_through_cache(machine, event, span, true);
        return BUS_DONE_PAUSE;
    }
    const uint32_t event = noc_core_data_event(machine, NOC_LOAD, span);
    listener->access(listener->context, event, span, false);
    load_through_cache(machine, event, span, false);
    if (machine->network.suspect.unknown_flags != 0) {
        noc_network_read_flags(&machine->network, span, (uint8_t *)&unknown_flags);
    }
    return shadow_load(&core->shadow, span, unknown_flags) ? BUS_DONE : BUS_BLOCKED;
}

enum bus_reply noc_core_store_signal(struct noc_machine *machine, struct noc_span span)
{
    struct noc_core *core = &machine->cores[machine->running];
    struct noc_network *network = &machine->network;
    if (!core->permitted) {
        core->stop = NOC_AT_STORE;
        return BUS_BLOCKED;
    }
    core->permitted = false;
    const uint32_t event = noc_core_event(machine, machine->running, NOC_STORE, span);
    const uint32_t old = *noc_storage_word(&network->storage, core->updates[0].word);
    network->trace.events[event].value =
        core->updates[0].operand + (core->dm_core != NULL && core->updates[0].adds ? old : 0);
    /* A transfer that reads the word cannot tell a store of the value that it already has, but a cache can. */
    if (span.address < NOC_FIRST_REGISTER && (core->updates[0].operand != old || core->through_cache)) {
        network->listener.access(network->listener.context, event, span, true);
    }
    for (uint32_t i = 0; i < core->update_count; i++) {
        noc_network_update(network, event, core->updates[i]);
    }
    if (span.address < NOC_FIRST_REGISTER && !core->updates[0].adds) {
        shadow_store(&core->shadow, &network->storage, span);
    }
    return BUS_DONE_PAUSE;
}

enum bus_reply noc_core_store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    (void)pc;
    struct noc_machine *machine = context;
    struct noc_core *core = &machine->cores[machine->running];
    const struct noc_listener *listener = &machine->network.listener;
    const struct noc_span span = {core->worker, address, size_bytes};
    if (address >= NOC_FIRST_REGISTER) {
        return noc_interface_store(machine, address, value);
    }
    if (address >= machine->facts.l1_end) {
        return wild(machine, "a store lies outside L1", address);
    }
    evict(core, address);
    const noc_word word = noc_word_at(core->worker, address);
    uint32_t *stored = noc_storage_word(&machine->network.storage, word), merged = *stored;
    memcpy((uint8_t *)&merged + address % 4, &value, size_bytes);
    if (machine->listener.is_signal(listener->context, machine->running, word, false)) {
        core->updates[0] = (struct noc_update){word, false, merged};
        core->update_count = 1;
        return noc_core_store_signal(machine, span);
    }
    listener->access(listener->context, noc_core_data_event(machine, NOC_STORE, span), span, true);
    *stored = merged;
    shadow_store(&core->shadow, &machine->network.storage, span);
    return BUS_DONE;
}

/* N-L1-2. */
static enum bus_reply csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                          uint32_t *old_value)
{
    (void)pc;
    struct noc_machine *machine = context;
    struct noc_core *core = &machine->cores[machine->running];
    if (number != CSR_CONFIGURATION || !machine->network.grid->has_l1_cache) {
        return noc_core_gap(machine, "this control and status register", number);
    }
    *old_value = core->cache_on ? 0 : CONFIGURATION_CACHE_OFF;
    if (operation == CSR_WRITE) {
        core->cache_on = !(operand & CONFIGURATION_CACHE_OFF);
    } else if (operation != CSR_READ && (operand & CONFIGURATION_CACHE_OFF)) {
        core->cache_on = operation == CSR_CLEAR;
    }
    return BUS_DONE;
}

static void fence(void *context)
{
    struct noc_machine *machine = context;
    empty_cache(&machine->cores[machine->running]);
}

void noc_core_permit(struct noc_machine *machine, uint32_t index)
{
    struct noc_core *core = &machine->cores[index];
    if (core->stop == NOC_AT_END) {
        core->hart->pc += 4;
    } else {
        core->permitted = true;
    }
    core->stop = NOC_RUNNING;
}

void noc_core_run(struct noc_machine *machine, uint32_t index, uint32_t *steps_left)
{
    struct noc_core *core = &machine->cores[index];
    const struct bus bus = {
        .context = machine, .load = noc_core_load, .store = noc_core_store, .csr = csr, .fence = fence};
    machine->running = index;
    core->is_at_first_turn = false;
    switch (core->coprocessor != NULL ? coprocessor_run(machine, steps_left)
            : core->dm_core != NULL   ? dm_core_run(machine, steps_left)
                                      : shadow_run(machine, &bus, steps_left)) {
    case HART_OUT_OF_STEPS:
    case HART_PAUSED:
    case HART_BLOCKED:
        break;
    case HART_FAULT:
        if (core->dm_core != NULL && core->stop != NOC_AT_FAULT) {
            wild(machine, "an address has more than 32 bits", core->hart->fault_address);
        }
        break;
    case HART_ECALL:
        core->stop = NOC_AT_END;
        break;
    case HART_EBREAK:
    case HART_SELF_JUMP:
        core->stop = NOC_AT_ASSERT;
        break;
    case HART_ILLEGAL:
        noc_core_gap(machine, "this instruction on this core", core->hart->pc);
        break;
    case HART_BAD_FETCH:
        wild(machine, "a jump leaves the kernel's code", core->hart->fault_address);
        break;
    case HART_MISALIGNED:
        wild(machine, "a load or a store is misaligned", core->hart->fault_address);
        break;
    }
}
