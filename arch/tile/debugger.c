/* The registers through which a debugger looks into a tile: each core's debug interface (BabyRISCV/DebugInterface.md),
 * the debug daisychain (DebugDaisychain.md), and the port that reads config. A core can be paused, read and resumed,
 * and its memory written. Steps, breakpoints, writes to its registers and the daisychain's other signals are gaps. */
#include "arch/tile/bus.h"

enum {
    DAISYCHAIN_CONTROL = 0x54,
    CONFIG_INDEX = 0x58,
    DAISYCHAIN_DATA = 0x5C,
    CONFIG_DATA = 0x78,
    CONTROL = 0x80,
    WRITE_VALUE = 0x84,
    ECHO = 0x88,
    READ_VALUE = 0x8C,
};

enum { DR_STATUS, DR_COMMAND, DR_ADDRESS, DR_DATA, DR_RESULT };
enum { STATUS_PAUSED = 1, STATUS_BY_INSTRUCTION = 8 };
enum { PAUSE = 1, RESUME = 4, READ_REGISTER = 8, READ_MEMORY = 0x20, WRITE_MEMORY = 0x40, COMMANDS = 0x1FF };
enum { CONTROL_WRITES = 16, CONTROL_CORE, ECHO_WRITES = 13, ECHO_IS_VALID = 30, CONTROL_TRIGGER, DR_BITS = 11 };
enum { DAISY_ROW_COUNTERS = 3, DAISY_ADDRESS_COUNTERS = 6, DAISY_RISCS, DAISYCHAIN_ENABLED = 29 };
enum { FIRST_RISC_SIGNAL = 10, TRISCS = 3 };

/* NULL if it is not simulated. The BRISC is number 0. */
static struct core *core_numbered(const struct tile *tile, uint32_t number)
{
    return tile->by_kind[number == 0 ? CORE_BRISC : CORE_TRISC0 + number - 1];
}

/* An `ebreak` or an `ecall` retires, and the core pauses at the next instruction. */
static uint32_t visible_pc(const struct core *core)
{
    return core->hart->pc + (core_is_at_break(core) ? 4 : 0);
}

static bool read_memory(struct core *core, uint32_t address, uint32_t *value)
{
    if (address - GUEST_RAM_BASE >= GUEST_RAM_BYTES) {
        return address_map_peek(core, address, value);
    }
    memcpy(value, core->hart->ram + (address - GUEST_RAM_BASE), sizeof *value);
    return true;
}

static bool write_memory(struct core *core, uint32_t address, uint32_t value)
{
    const struct mapping to = address_map_find(core, address);
    core_act(core, core->hart->pc, address);
    return hart_write_ram(core->hart, address, &value, sizeof value) ||
           (to.device->store != NULL && to.device->store(core, to.at, sizeof value, value) <= BUS_DONE_PAUSE);
}

static bool obey(struct core *core, uint32_t *registers)
{
    const uint32_t command = registers[DR_COMMAND] & COMMANDS, address = registers[DR_ADDRESS];
    if (command == 0 || command == PAUSE) {
        core->is_paused |= command == PAUSE;
        return true;
    }
    if (!core->is_paused && !core_is_at_break(core)) {
        return false;
    }
    switch (command) {
    case RESUME:
        core->is_paused = false;
        if (core_is_at_break(core)) {
            core->hart->pc += 4;
            core->stop = CORE_RUNNING;
        }
        return true;
    case READ_REGISTER:
        registers[DR_RESULT] = address < HART_REGISTERS ? core->hart->x[address] : visible_pc(core);
        return address <= HART_REGISTERS;
    case READ_MEMORY:
        return address % 4 == 0 && read_memory(core, address, &registers[DR_RESULT]);
    case WRITE_MEMORY:
        return address % 4 == 0 && write_memory(core, address, registers[DR_DATA]);
    default:
        return false;
    }
}

static bool trigger(struct tile *tile)
{
    struct debugger *debugger = &tile->debugger;
    const uint32_t index = bits_at(debugger->control, 0, DR_BITS), number = bits_at(debugger->control, CONTROL_CORE, 2);
    struct core *core = core_numbered(tile, number);
    uint32_t *registers = debugger->registers[number];
    if (core == NULL || index > DR_RESULT) {
        return false;
    }
    registers[DR_STATUS] = core_is_at_break(core) ? STATUS_PAUSED | STATUS_BY_INSTRUCTION : core->is_paused;
    debugger->has_read = !bit_at(debugger->control, CONTROL_WRITES);
    if (debugger->has_read) {
        debugger->read_value = registers[index];
    } else if (index != DR_RESULT) {
        registers[index] = debugger->write_value;
    }
    return debugger->has_read || index != DR_COMMAND || obey(core, registers);
}

/* Puts a value into bits `first` and up of the daisychain's 128. */
static void present(uint32_t *signals, uint32_t first, uint32_t count, uint32_t value)
{
    for (uint32_t bit = 0; bit < count; bit++) {
        signals[(first + bit) / 32] |= (uint32_t)bit_at(value, bit) << (first + bit) % 32;
    }
}

static void present_address_counters(const struct tensix_state *state, uint32_t group, uint32_t *signals)
{
    static const struct {
        uint8_t first, saved, count;
    } fields[COUNTER_DIMENSIONS] = {{0, 18, 18}, {64, 80, 13}, {96, 104, 8}, {112, 120, 8}};
    const uint32_t set = group / 2;
    const struct channel *channel =
        &state->threads[set == COUNTERS_PACKER ? THREAD_PACK : THREAD_UNPACK].counters[set][group % 2];
    for (uint32_t i = 0; i < COUNTER_DIMENSIONS; i++) {
        present(signals, fields[i].first, fields[i].count, channel->at[i].value);
        present(signals, fields[i].saved, fields[i].count, channel->at[i].saved);
    }
}

/* Signals 2 to 4, one after the other. Blackhole's places are those that tt-exalens 0.4.1 reads. */
static void present_row_counters(const struct tensix *tensix, uint32_t *signals)
{
    static const struct {
        uint8_t first[3], stride, saved; /* SrcA, SrcB and Dest */
        uint8_t dest_stride, dest_saved;
        uint16_t fidelity;
    } layouts[] = {
        [CHIP_WORMHOLE] = {{0, 48, 96}, 16, 8, 32, 16, 318}, [CHIP_BLACKHOLE] = {{0, 60, 120}, 20, 10, 20, 10, 316}};
    const enum chip chip = tensix->chip->chip;
    for (uint32_t id = 0; id < TRISCS; id++) {
        const struct row_counters *rows = &tensix->state.threads[id].rows;
        for (uint32_t source = 0; source < 2; source++) {
            const uint32_t first = layouts[chip].first[source] + id * layouts[chip].stride;
            present(signals, first, 6, rows->source[source].value);
            present(signals, first + layouts[chip].saved, 6, rows->source[source].saved);
        }
        const uint32_t first = layouts[chip].first[2] + id * layouts[chip].dest_stride;
        present(signals, first, 10, rows->dest.value);
        present(signals, first + layouts[chip].dest_saved, 10, rows->dest.saved);
        present(signals, layouts[chip].fidelity + 2 * id, 2, rows->fidelity);
    }
}

static bool read_daisychain(const struct tile *tile, uint32_t *value)
{
    const uint32_t control = tile->debugger.daisychain;
    const uint32_t signal = bits_at(control, 0, 16), daisy = bits_at(control, 16, 8), word = bits_at(control, 25, 2);
    const uint32_t number = (signal - FIRST_RISC_SIGNAL) / 2;
    uint32_t signals[3 * 4] = {0};
    if (daisy == DAISY_RISCS && number <= TRISCS && word == signal % 2 && core_numbered(tile, number) != NULL) {
        *value = visible_pc(core_numbered(tile, number));
    } else if (daisy == DAISY_ADDRESS_COUNTERS && signal < 2 * COUNTER_SETS) {
        present_address_counters(&tile->tensix.state, signal, signals);
        *value = signals[word];
    } else if (daisy == DAISY_ROW_COUNTERS && signal - 2 < 3) {
        present_row_counters(&tile->tensix, signals);
        *value = signals[4 * (signal - 2) + word];
    } else {
        return false;
    }
    return bit_at(control, DAISYCHAIN_ENABLED);
}

static bool peek(struct core *core, uint32_t at, uint32_t *value)
{
    const struct tile *tile = core->tile;
    const struct debugger *debugger = &tile->debugger;
    const uint32_t control = debugger->control;
    switch (at) {
    case DAISYCHAIN_CONTROL:
        *value = debugger->daisychain;
        return true;
    case DAISYCHAIN_DATA:
        return read_daisychain(tile, value);
    case CONFIG_DATA:
        if (debugger->config_index >= 2 * tile->tensix.chip->config.bank_words) {
            return false;
        }
        *value = tile->tensix.state.config[debugger->config_index];
        return true;
    case ECHO:
        *value = (control & (1U << CONTROL_TRIGGER | ((1U << DR_BITS) - 1))) |
                 (uint32_t)bit_at(control, CONTROL_WRITES) << (ECHO_WRITES + bits_at(control, CONTROL_CORE, 2)) |
                 (uint32_t)debugger->has_read << ECHO_IS_VALID;
        return true;
    case READ_VALUE:
        *value = debugger->read_value;
        return true;
    default:
        return false;
    }
}

static enum bus_reply store(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    struct debugger *debugger = &core->tile->debugger;
    uint32_t *word = at == DAISYCHAIN_CONTROL ? &debugger->daisychain
                     : at == CONFIG_INDEX     ? &debugger->config_index
                     : at == CONTROL          ? &debugger->control
                     : at == WRITE_VALUE      ? &debugger->write_value
                                              : NULL;
    if (word == NULL || size_bytes != 4 || (at == CONTROL && core->kind != CORE_HOST)) {
        return bus_unknown_register(core, true);
    }
    const bool triggers = at == CONTROL && bit_at((uint32_t)value & ~*word, CONTROL_TRIGGER);
    *word = (uint32_t)value;
    return !triggers || trigger(core->tile) ? bus_done_with_effect(core) : bus_unknown_register(core, true);
}

const struct device debugger_device = {bus_load_peeked, store, peek, .in_coprocessor = true};
