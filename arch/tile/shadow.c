#include "arch/tile/shadow.h"

#include "arch/riscv/encoding.h"
#include "arch/tile/bus.h"
#include "base/memory.h"

#define EACH_BYTE (UINT64_MAX / 0xFF)

enum { MAJOR_SYSTEM = 0x73, FUNCT7_MULTIPLY = 1, FUNCT7_ARITHMETIC = 0x20 };
enum { ALU_ADD, ALU_LEFT, ALU_LESS, ALU_BELOW, ALU_XOR, ALU_RIGHT, ALU_OR, ALU_AND };

struct operand {
    uint64_t value, unknown_flags;
};

void shadow_reset(struct shadow *shadow)
{
    shadow_free(shadow);
    *shadow = (struct shadow){0};
}

void shadow_free(struct shadow *shadow)
{
    free(shadow->ram);
}

static uint64_t low_bytes(uint64_t unknown_flags, uint32_t count)
{
    return count < 8 ? unknown_flags & ((UINT64_C(1) << 8 * count) - 1) : unknown_flags;
}

/* Each byte gets the flags of those below it too, as a carry would bring them. */
static uint64_t carried(uint64_t unknown_flags)
{
    unknown_flags |= unknown_flags << 8;
    unknown_flags |= unknown_flags << 16;
    return unknown_flags | unknown_flags << 32;
}

static uint8_t union_of(uint64_t unknown_flags)
{
    return (uint8_t)(carried(unknown_flags) >> 56);
}

static uint64_t sign_extended(uint64_t unknown_flags, uint32_t count)
{
    const uint64_t sign = (unknown_flags >> 8 * (count - 1) & 0xFF) * EACH_BYTE;
    return low_bytes(unknown_flags, count) | (sign & ~low_bytes(UINT64_MAX, count));
}

/* The bytes of an AND or an OR that this operand does not settle by itself. */
static uint64_t left_open(struct operand operand, uint8_t settling)
{
    uint64_t open = 0;
    for (uint32_t at = 0; at < 64; at += 8) {
        const bool settles = (uint8_t)(operand.unknown_flags >> at) == 0 && (uint8_t)(operand.value >> at) == settling;
        open |= settles ? 0 : UINT64_C(0xFF) << at;
    }
    return open;
}

/* `width` is in bytes. */
static uint64_t shifted(struct fields at, uint64_t unknown_flags, uint32_t bits, uint32_t width)
{
    const uint32_t whole = bits / 8 * 8, next = bits % 8 ? 8 : 0;
    if (at.funct3 == ALU_LEFT) {
        return unknown_flags << whole | unknown_flags << whole << next;
    }
    const uint64_t sign = at.funct7 & FUNCT7_ARITHMETIC ? (unknown_flags >> 8 * (width - 1)) * EACH_BYTE : 0;
    return unknown_flags >> whole | unknown_flags >> whole >> next |
           (sign & ~low_bytes(UINT64_MAX, width - (whole + next) / 8));
}

/* Those that only narrow or place a value must leave the flags of what they drop behind. */
static uint64_t of_bit_manipulation(struct fields at, struct operand a, struct operand b, uint64_t everywhere)
{
    const uint32_t extended = extended_bits(at);
    if (extended != 0) {
        return sign_extended(a.unknown_flags, extended / 8);
    }
    if (at.funct7 == FUNCT7_PACK) {
        const uint32_t half = at.funct3 == ALU_XOR ? 2 : 1;
        return low_bytes(a.unknown_flags, half) | low_bytes(b.unknown_flags, half) << 8 * half;
    }
    if (at.funct7 == FUNCT7_ARITHMETIC) {
        const uint8_t settling = at.funct3 == ALU_OR ? 0xFF : 0;
        const uint64_t open =
            at.funct3 == ALU_XOR ? UINT64_MAX : left_open(a, settling) & left_open(b, (uint8_t)~settling);
        return (a.unknown_flags | b.unknown_flags) & open;
    }
    return at.funct7 == FUNCT7_SHIFT_AND_ADD ? carried(a.unknown_flags | b.unknown_flags) : everywhere;
}

static uint64_t computed(struct fields at, struct operand a, struct operand b, uint32_t width)
{
    const uint64_t either = low_bytes(a.unknown_flags | b.unknown_flags, width),
                   everywhere = union_of(either) * EACH_BYTE;
    if ((at.major == MAJOR_REGISTER || at.major == MAJOR_REGISTER_WORD) && at.funct7 == FUNCT7_MULTIPLY) {
        return everywhere;
    }
    if (manipulates_bits(at)) {
        return of_bit_manipulation(at, a, b, everywhere);
    }
    switch (at.funct3) {
    case ALU_ADD:
        return carried(either);
    case ALU_LESS:
    case ALU_BELOW:
        return union_of(either);
    case ALU_XOR:
        return either;
    case ALU_OR:
        return either & left_open(a, 0xFF) & left_open(b, 0xFF);
    case ALU_AND:
        return either & left_open(a, 0) & left_open(b, 0);
    default:
        return b.unknown_flags ? everywhere : shifted(at, either, (uint32_t)b.value % (8 * width), width);
    }
}

static void steer(struct core *core, uint64_t unknown_flags, enum shadow_use use)
{
    struct shadow *shadow = &core->shadow;
    const struct system_observer *observer = &core->shared->observer;
    const uint8_t fresh = union_of(unknown_flags) & (uint8_t)~shadow->steered;
    for (uint32_t left = fresh; left != 0; left &= left - 1) {
        shadow->first[__builtin_ctz(left)] = (struct shadow_steering){use, core_site(core)};
    }
    shadow->steered |= fresh;
    if (fresh != 0 && observer->steers != NULL) {
        observer->steers(observer->context, core->index, fresh, use);
    }
}

static uint32_t address_of(struct fields at, const struct hart *hart)
{
    const uint32_t offset = (uint32_t)((int32_t)at.word >> 20);
    return hart->x[at.rs1] + (at.major == MAJOR_STORE ? (offset & ~31U) | at.rd : offset);
}

static bool is_in_ram(uint32_t address)
{
    return address - GUEST_RAM_BASE < GUEST_RAM_BYTES;
}

/* Before the instruction, since a bad address stops it. */
static void note_uses(struct core *core, struct fields at, uint32_t address)
{
    const uint64_t a = core->shadow.x[at.rs1], b = core->shadow.x[at.rs2];
    if (at.major == MAJOR_BRANCH || at.major == MAJOR_JALR) {
        steer(core, at.major == MAJOR_BRANCH ? a | b : a, USE_IN_BRANCH);
    } else if (at.major == MAJOR_LOAD || at.major == MAJOR_STORE || at.major == MAJOR_ATOMIC) {
        steer(core, a, USE_IN_ADDRESS);
    } else if (at.major == MAJOR_SYSTEM && at.funct3 > 0 && at.funct3 < 4) {
        steer(core, a, USE_IN_HARDWARE);
    }
    const bool is_memory =
        is_in_ram(address) || address == CORE_PRINT_REGISTER || address_map_place(core, address) < NOC_FIRST_REGISTER;
    if (at.major == MAJOR_ATOMIC || (at.major == MAJOR_STORE && !is_memory)) {
        steer(core, low_bytes(b, 1U << at.funct3 % 4), USE_IN_HARDWARE);
    }
}

static void flag_ram(struct shadow *shadow, uint32_t address, uint32_t size, uint64_t unknown_flags)
{
    shadow->ram = shadow->ram ? shadow->ram : memory_new(GUEST_RAM_BYTES, 1);
    for (uint8_t *byte = shadow->ram + (address - GUEST_RAM_BASE); size-- > 0; byte++, unknown_flags >>= 8) {
        shadow->unknown_bytes -= *byte != 0;
        *byte = (uint8_t)unknown_flags;
        shadow->unknown_bytes += *byte != 0;
    }
}

static uint64_t loaded_unknown(const struct shadow *shadow, struct fields at, uint32_t address)
{
    const uint32_t size = 1U << at.funct3 % 4;
    uint64_t unknown_flags = shadow->loaded >> address % 8 * 8;
    if (is_in_ram(address) && shadow->ram != NULL) {
        memcpy(&unknown_flags, shadow->ram + (address - GUEST_RAM_BASE), size);
    }
    return at.funct3 < 4 ? sign_extended(unknown_flags, size) : unknown_flags;
}

/* Of what the instruction is about to put in its register, unless it loads. */
static uint64_t result_unknown(const struct core *core, struct fields at)
{
    const bool has_two = at.major == MAJOR_REGISTER || at.major == MAJOR_REGISTER_WORD;
    const bool is_word = at.major == MAJOR_IMMEDIATE_WORD || at.major == MAJOR_REGISTER_WORD;
    if (!(at.reads & core->shadow.unknown_registers) || !(has_two || is_word || at.major == MAJOR_IMMEDIATE)) {
        return 0;
    }
    const struct operand a = {hart_register(core->hart, at.rs1), core->shadow.x[at.rs1]};
    const struct operand b = has_two ? (struct operand){hart_register(core->hart, at.rs2), core->shadow.x[at.rs2]}
                                     : (struct operand){(uint64_t)((int32_t)at.word >> 20)};
    const uint32_t width = core->hart->wide && !is_word ? 8 : 4;
    return sign_extended(computed(at, a, b, width), width);
}

static void set_unknown(struct shadow *shadow, uint32_t index, uint64_t unknown_flags)
{
    shadow->x[index] = unknown_flags;
    shadow->unknown_registers = (shadow->unknown_registers & ~(1U << index)) | (uint32_t)(unknown_flags != 0) << index;
}

static void rest_if_clean(struct core *core)
{
    struct shadow *shadow = &core->shadow;
    if (shadow->unknown_bytes == 0 && !(shadow->unknown_registers & live_at(core->code, core->hart->pc))) {
        memset(shadow->x, 0, sizeof shadow->x);
        shadow->unknown_registers = 0;
        shadow->active = false;
    }
}

static enum hart_stop step(struct core *core, uint32_t *steps_left)
{
    struct shadow *shadow = &core->shadow;
    const struct fields at = fields_at(core->code, core->hart->pc);
    const uint32_t address = at.major == MAJOR_ATOMIC ? core->hart->x[at.rs1] : address_of(at, core->hart);
    uint64_t result = result_unknown(core, at);
    uint32_t one = 1;
    if (at.reads & shadow->unknown_registers) {
        note_uses(core, at, address);
    }
    shadow->loaded = 0;
    shadow->stored = shadow->x[at.rs2] << address % 8 * 8;
    const enum hart_stop stop = hart_run(core->hart, core->code, &core->bus, &one);
    shadow->stored = 0;
    if (one > 0) {
        return stop;
    }
    --*steps_left;
    if (at.major == MAJOR_LOAD || at.major == MAJOR_ATOMIC) {
        result = loaded_unknown(shadow, at, address);
    } else if (at.major == MAJOR_STORE && is_in_ram(address) && (shadow->ram != NULL || shadow->x[at.rs2] != 0)) {
        flag_ram(shadow, address, 1U << at.funct3 % 4, shadow->x[at.rs2]);
    }
    if ((at.writes != 0 || at.major == MAJOR_SYSTEM) && at.rd != 0) {
        set_unknown(shadow, at.rd, core->hart->wide ? result : low_bytes(result, 4));
    }
    rest_if_clean(core);
    return stop;
}

enum hart_stop shadow_run(struct core *core, uint32_t *steps_left)
{
    enum hart_stop stop = HART_OUT_OF_STEPS;
    hart_code_find_live(core->code);
    while (stop == HART_OUT_OF_STEPS && *steps_left > 0) {
        if (core->shadow.active) {
            stop = step(core, steps_left);
        } else {
            stop = hart_run(core->hart, core->code, &core->bus, steps_left);
            stop = core->shadow.active ? HART_OUT_OF_STEPS : stop;
        }
    }
    return stop;
}

bool shadow_load(struct shadow *shadow, struct noc_span span, uint32_t unknown_flags)
{
    const bool was_active = shadow->active;
    shadow->loaded |= (uint64_t)unknown_flags << span.address % 8 * 8;
    shadow->active |= unknown_flags != 0;
    return was_active || unknown_flags == 0;
}

void shadow_store(const struct shadow *shadow, struct storage *storage, struct noc_span span)
{
    const uint64_t unknown_flags = shadow->stored >> span.address % 8 * 8 | shadow->steered * EACH_BYTE;
    storage_set_flags(storage, span, unknown_flags != 0 ? (const uint8_t *)&unknown_flags : NULL);
}
