/* interpreter.h: the interpreter, which rv32.c and rv64.c each compile for their XLEN. It has one handler for each row
 * of instructions.h, and each handler ends in its own choice of the next, which the host predicts far better than one
 * shared `switch`. Guest and host are both little-endian. Private to arch/riscv/. */
#ifndef LLKFUZZ_ARCH_RISCV_INTERPRETER_H
#define LLKFUZZ_ARCH_RISCV_INTERPRETER_H

/* GCC would merge the handlers' choices of the next instruction, which the host predicts better apart. And unless each
 * handler starts a cache line, their speed changes by a tenth with where the linker puts them. */
#ifndef __clang__
#pragma GCC optimize("no-crossjumping", "align-jumps=64", "align-loops=64")
#endif

#include <assert.h>
#include <string.h>

#include "arch/riscv/code.h"
#include "base/hints.h"

/* A double_xword holds any product or quotient of a signed xword and an xword. */
#if XLEN == 64
typedef uint64_t xword;
typedef int64_t signed_xword;
typedef __int128 double_xword;
typedef unsigned __int128 unsigned_double_xword;
#define OWN_INSTRUCTIONS(X) INSTRUCTIONS(X) RV64_INSTRUCTIONS(X)
#else
typedef uint32_t xword;
typedef int32_t signed_xword;
typedef int64_t double_xword;
typedef uint64_t unsigned_double_xword;
#define OWN_INSTRUCTIONS(X) INSTRUCTIONS(X) RV32_INSTRUCTIONS(X)
#endif

#define SIGNED(value) ((signed_xword)(value))
#define WIDE(value) ((double_xword)SIGNED(value))
#define SHIFT(value) ((value) & (XLEN - 1))
#define SWAPPED(value, bits, mask) (((value) & (mask)) << (bits) | ((value) >> (bits) & (mask)))
#define EXTENDED(word) ((xword)(int32_t)(word))

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "guest memory is read with the host's loads");

/* The functions below return how their instruction ends. Only the budget can really bring this stop about. */
#define GO_ON HART_OUT_OF_STEPS

ALWAYS_INLINE xword get(const struct hart *hart, uint32_t index)
{
    return XLEN == 64 ? (xword)hart_register(hart, index) : hart->x[index];
}

ALWAYS_INLINE void set(struct hart *hart, uint32_t index, xword value)
{
    hart->x[index] = (uint32_t)value;
    if (XLEN == 64) {
        hart->high[index] = (uint32_t)((uint64_t)value >> 32);
    }
}

static bool completed(enum hart_stop stop)
{
    return stop == GO_ON || stop == HART_PAUSED;
}

static enum hart_stop stop_for(enum bus_reply reply)
{
    static const enum hart_stop stops[] = {
        [BUS_DONE] = GO_ON, [BUS_DONE_PAUSE] = HART_PAUSED, [BUS_BLOCKED] = HART_BLOCKED, [BUS_FAULT] = HART_FAULT};
    return RARELY(reply != BUS_DONE) ? stops[reply] : GO_ON;
}

static enum hart_stop refuse_address(struct hart *hart, xword address, enum hart_stop stop)
{
    hart->fault_address = (uint32_t)address;
    return stop;
}

ALWAYS_INLINE enum hart_stop stop_for_access(struct hart *hart, uint32_t address, enum bus_reply reply)
{
    if (USUALLY(reply == BUS_DONE)) {
        return GO_ON;
    }
    return reply == BUS_FAULT ? refuse_address(hart, address, HART_FAULT) : stop_for(reply);
}

ALWAYS_INLINE bool is_refused(xword address, uint32_t size_bytes)
{
    return address % size_bytes != 0 || (XLEN == 64 && address != (uint32_t)address && address != EXTENDED(address));
}

static enum hart_stop refuse_access(struct hart *hart, xword address, uint32_t size_bytes)
{
    return refuse_address(hart, address, address % size_bytes != 0 ? HART_MISALIGNED : HART_FAULT);
}

/* Whether an access is aligned and in RAM, in one test. */
ALWAYS_INLINE bool is_in_ram(xword address, uint32_t size_bytes)
{
    const uint32_t stray_bits = ((uint32_t)address - GUEST_RAM_BASE) & ~(GUEST_RAM_BYTES - size_bytes);
    return USUALLY(stray_bits == 0) && USUALLY(!is_refused(address, 1));
}

/* For all that is not in RAM. */
ALWAYS_INLINE enum hart_stop load(struct hart *hart, const struct image *image, const struct bus *bus, uint32_t pc,
                                  xword given, uint32_t size_bytes, xword *value)
{
    const uint32_t address = (uint32_t)given;
    if (RARELY(is_refused(given, size_bytes))) {
        return refuse_access(hart, given, size_bytes);
    }
    if ((uint64_t)(address - GUEST_CODE_BASE) + size_bytes <= image->rom_bytes) {
        memcpy(value, image->rom + (address - GUEST_CODE_BASE), size_bytes);
        return GO_ON;
    }
    hart->pc = pc;
    if (size_bytes == 8) {
        uint64_t both = 0;
        const enum hart_stop stop =
            bus->load_double == NULL
                ? HART_ILLEGAL
                : stop_for_access(hart, address, bus->load_double(bus->context, pc, address, &both));
        *value = (xword)both;
        return stop;
    }
    uint32_t loaded = 0;
    const enum bus_reply reply = bus->load(bus->context, pc, address, size_bytes, &loaded);
    *value = loaded;
    return stop_for_access(hart, address, reply);
}

/* Likewise. */
ALWAYS_INLINE enum hart_stop store(struct hart *hart, const struct bus *bus, uint32_t pc, xword given,
                                   uint32_t size_bytes, xword value)
{
    const uint32_t address = (uint32_t)given;
    if (RARELY(is_refused(given, size_bytes))) {
        return refuse_access(hart, given, size_bytes);
    }
    hart->pc = pc;
    if (size_bytes == 8) {
        return bus->store_double == NULL
                   ? HART_ILLEGAL
                   : stop_for_access(hart, address, bus->store_double(bus->context, pc, address, value));
    }
    return stop_for_access(hart, address, bus->store(bus->context, pc, address, size_bytes, (uint32_t)value));
}

static xword atomic_in_ram(struct hart *hart, uint32_t address, uint32_t size_bytes, enum bus_atomic operation,
                           xword operand)
{
    uint64_t old_value = 0;
    memcpy(&old_value, hart->ram + (address - GUEST_RAM_BASE), size_bytes);
    const uint64_t new_value = size_bytes == 8 ? hart_atomic_apply_double(operation, old_value, operand)
                                               : hart_atomic_apply(operation, (uint32_t)old_value, (uint32_t)operand);
    hart_write_ram(hart, address, &new_value, size_bytes);
    return operation == ATOMIC_STORE_CONDITIONAL ? 0 : (xword)old_value;
}

static enum hart_stop atomic(struct hart *hart, const struct bus *bus, const struct decoded *op,
                             enum bus_atomic operation, uint32_t size_bytes)
{
    const uint32_t address = hart->x[op->rs1];
    if (bus->atomic == NULL) {
        return HART_ILLEGAL;
    }
    if (is_refused(get(hart, op->rs1), size_bytes)) {
        return refuse_access(hart, get(hart, op->rs1), size_bytes);
    }
    enum hart_stop stop = GO_ON;
    xword result = 0;
    if (operation == ATOMIC_STORE_CONDITIONAL && hart->reservation != address + 1) {
        result = 1;
    } else if (address - GUEST_RAM_BASE < GUEST_RAM_BYTES) {
        result = atomic_in_ram(hart, address, size_bytes, operation, get(hart, op->rs2));
    } else if (size_bytes == 8) {
        return HART_ILLEGAL;
    } else {
        uint32_t word = 0;
        stop = stop_for_access(hart, address,
                               bus->atomic(bus->context, hart->pc, address, operation, hart->x[op->rs2], &word));
        result = word;
    }
    if (completed(stop)) {
        set(hart, op->rd, size_bytes == 8 ? result : EXTENDED(result));
        if (operation == ATOMIC_LOAD_RESERVED || operation == ATOMIC_STORE_CONDITIONAL) {
            hart->reservation = operation == ATOMIC_LOAD_RESERVED ? address + 1 : 0;
        }
    }
    return stop;
}

static enum hart_stop csr(struct hart *hart, const struct bus *bus, const struct decoded *op, enum bus_csr operation,
                          uint32_t operand)
{
    if (bus->csr == NULL) {
        return HART_ILLEGAL;
    }
    if (operation != CSR_WRITE && op->rs1 == 0) {
        operation = CSR_READ;
    }
    uint32_t old_value = 0;
    const enum hart_stop stop =
        stop_for(bus->csr(bus->context, hart->pc, op->immediate, operation, operand, &old_value));
    if (completed(stop)) {
        set(hart, op->rd, old_value);
    }
    return stop;
}

/* Out of range for an address that is misaligned, too. */
ALWAYS_INLINE xword index_of(const struct hart_code *code, xword address)
{
    const xword offset = address - code->base;
    return offset >> 2 | offset << (XLEN - 2);
}

#define PC (code->base + 4 * (uint32_t)(op - code->instructions))

/* Four in five instructions are one of these, commonest first. A guest runs thousands of instructions with no loop,
 * which is more than a host's predictor of indirect jumps can hold, and well within its predictor of branches. The
 * empty statement stops the compiler from making the tests a table again. */
#define COMMON_INSTRUCTIONS(X) X(ADDI) X(SW) X(LW) X(ROTATE_AND) X(ADD) X(SB) X(BEQ)
#define GO_IF(name)                                                                                                    \
    if (opcode == OP_##name) {                                                                                         \
        goto run_##name;                                                                                               \
    }                                                                                                                  \
    __asm__("" : "+r"(opcode));

#define CONTINUE_AT(next)                                                                                              \
    op = (next);                                                                                                       \
    if (RARELY(--steps == 0)) {                                                                                        \
        goto out_of_steps;                                                                                             \
    }                                                                                                                  \
    opcode = op->opcode;                                                                                               \
    COMMON_INSTRUCTIONS(GO_IF)                                                                                         \
    goto *handlers[opcode]

#define CONTINUE_UNLESS_STOPPED                                                                                        \
    if (RARELY(stop != GO_ON)) {                                                                                       \
        goto stopped;                                                                                                  \
    }                                                                                                                  \
    CONTINUE_AT(op + 1)

/* A jump to itself that overwrites its own base register goes somewhere else the next time. */
#define CHECK_TARGET(target)                                                                                           \
    if (RARELY(index_of(code, target) >= code->count)) {                                                               \
        stop = refuse_address(hart, target, HART_BAD_FETCH);                                                           \
        goto stopped;                                                                                                  \
    }                                                                                                                  \
    if (RARELY(code->instructions + index_of(code, target) == op) && op->rd != op->rs1) {                              \
        stop = HART_SELF_JUMP;                                                                                         \
        goto stopped;                                                                                                  \
    }

#define OPERANDS(second) __attribute__((unused)) const xword a = get(hart, op->rs1), b = (second)

#define RUN_IMMEDIATE(result)                                                                                          \
    OPERANDS(EXTENDED(op->immediate));                                                                                 \
    set(hart, op->rd, (xword)(result));                                                                                \
    CONTINUE_AT(op + 1)

/* The decoder has added the instruction's address, modulo 2^32. */
#define RUN_RELATIVE(result)                                                                                           \
    OPERANDS(PC + EXTENDED(op->immediate - PC));                                                                       \
    set(hart, op->rd, (result));                                                                                       \
    CONTINUE_AT(op + 1)

#define RUN_WORD(second, result)                                                                                       \
    const uint32_t a = hart->x[op->rs1], b = (second);                                                                 \
    set(hart, op->rd, EXTENDED(result));                                                                               \
    CONTINUE_AT(op + 1)

#define RUN_IMMEDIATE_WORD(result) RUN_WORD(op->immediate, result)
#define RUN_REGISTER_WORD(result) RUN_WORD(hart->x[op->rs2], result)

#define RUN_REGISTER(result)                                                                                           \
    OPERANDS(get(hart, op->rs2));                                                                                      \
    set(hart, op->rd, (xword)(result));                                                                                \
    CONTINUE_AT(op + 1)

#define RUN_JUMP(address)                                                                                              \
    OPERANDS(EXTENDED(op->immediate));                                                                                 \
    const xword target = (address);                                                                                    \
    CHECK_TARGET(target);                                                                                              \
    set(hart, op->rd, PC + 4);                                                                                         \
    CONTINUE_AT(code->instructions + index_of(code, target))

#define RUN_BRANCH(taken)                                                                                              \
    OPERANDS(get(hart, op->rs2));                                                                                      \
    if (taken) {                                                                                                       \
        CHECK_TARGET(op->immediate);                                                                                   \
        CONTINUE_AT(code->instructions + index_of(code, op->immediate));                                               \
    }                                                                                                                  \
    CONTINUE_AT(op + 1)

#define RUN_LOAD(type)                                                                                                 \
    const xword address = get(hart, op->rs1) + EXTENDED(op->immediate);                                                \
    if (is_in_ram(address, sizeof(type))) {                                                                            \
        type in_ram;                                                                                                   \
        memcpy(&in_ram, hart->ram + ((uint32_t)address - GUEST_RAM_BASE), sizeof in_ram);                              \
        set(hart, op->rd, (xword)in_ram);                                                                              \
        CONTINUE_AT(op + 1);                                                                                           \
    }                                                                                                                  \
    xword value = 0;                                                                                                   \
    stop = load(hart, code->image, bus, PC, address, sizeof(type), &value);                                            \
    if (completed(stop)) {                                                                                             \
        set(hart, op->rd, (xword)(type)value);                                                                         \
    }                                                                                                                  \
    CONTINUE_UNLESS_STOPPED

#define RUN_STORE(type)                                                                                                \
    const xword address = get(hart, op->rs1) + EXTENDED(op->immediate);                                                \
    const type value = (type)get(hart, op->rs2);                                                                       \
    if (is_in_ram(address, sizeof value)) {                                                                            \
        const uint32_t offset = (uint32_t)address - GUEST_RAM_BASE;                                                    \
        if (RARELY(!(hart->dirty_pages >> offset / HART_PAGE_BYTES & 1))) {                                            \
            hart->dirty_pages |= UINT64_C(1) << offset / HART_PAGE_BYTES;                                              \
        }                                                                                                              \
        memcpy(hart->ram + offset, &value, sizeof value);                                                              \
        CONTINUE_AT(op + 1);                                                                                           \
    }                                                                                                                  \
    stop = store(hart, bus, PC, address, sizeof value, value);                                                         \
    CONTINUE_UNLESS_STOPPED

#define RUN_ON_BUS(call)                                                                                               \
    hart->pc = PC;                                                                                                     \
    stop = (call);                                                                                                     \
    CONTINUE_UNLESS_STOPPED

#define RUN_ATOMIC(operation) RUN_ON_BUS(atomic(hart, bus, op, operation, 4))
#define RUN_ATOMIC_DOUBLE(operation) RUN_ON_BUS(atomic(hart, bus, op, operation, 8))
#define RUN_CSR_REGISTER(operation) RUN_ON_BUS(csr(hart, bus, op, operation, hart->x[op->rs1]))
#define RUN_CSR_CONSTANT(operation) RUN_ON_BUS(csr(hart, bus, op, operation, op->rs1))
#define RUN_NOTHING(unused) CONTINUE_AT(op + 1)
#define RUN_FENCE(unused)                                                                                              \
    if (bus->fence != NULL) {                                                                                          \
        bus->fence(bus->context);                                                                                      \
    }                                                                                                                  \
    CONTINUE_AT(op + 1)
#define RUN_STOP(why)                                                                                                  \
    stop = (why);                                                                                                      \
    goto stopped

#define AS_LABEL(name, ...) [OP_##name] = &&run_##name,
#define AS_HANDLER(name, format, bits, class, meaning)                                                                 \
    run_##name:                                                                                                        \
    {                                                                                                                  \
        RUN_##class(meaning);                                                                                          \
    }

#define AS_WATCHED_LABEL(name, ...) [OP_WATCHED + OP_##name] = &&watch_##name,
#define AS_WATCHED_HANDLER(name, other, decides)                                                                       \
    watch_##name:                                                                                                      \
    {                                                                                                                  \
        __attribute__((unused)) const uint32_t b = hart->x[op->rs2], immediate = op->immediate;                        \
        code->watcher->compared(code->watcher->context, PC, hart->x[op->rs1], (other), (decides));                     \
        goto run_##name;                                                                                               \
    }

/* The rows that have no encoding of their own. */
#define PSEUDO_INSTRUCTIONS(X)                                                                                         \
    X(END_OF_CODE, , , STOP, refuse_address(hart, PC, HART_BAD_FETCH))                                                 \
    X(ROTATE_AND, , , IMMEDIATE, (a << op->rs2 | a >> SHIFT(-op->rs2)) & b)                                            \
    X(ILLEGAL, , , STOP, HART_ILLEGAL)                                                                                 \
    X(TTINSN, , , ON_BUS, bus->push ? stop_for(bus->push(bus->context, hart->pc, op->immediate)) : HART_ILLEGAL)

enum hart_stop INTERPRETER_RUN(struct hart *hart, struct hart_code *code, const struct bus *bus, uint32_t *steps_left)
{
    static const void *const handlers[] = {[OP_UNDECODED] = &&undecoded,
                                           COMPARISONS(AS_WATCHED_LABEL) PSEUDO_INSTRUCTIONS(AS_LABEL)
                                               OWN_INSTRUCTIONS(AS_LABEL)};
    hart->fault_address = 0;
    if (*steps_left == 0) {
        return HART_OUT_OF_STEPS;
    }
    if (index_of(code, hart->pc) >= code->count) {
        return refuse_address(hart, hart->pc, HART_BAD_FETCH);
    }
    const struct decoded *op = code->instructions + index_of(code, hart->pc);
    uint32_t steps = *steps_left;
    enum hart_stop stop;
    size_t opcode;
    goto *handlers[op->opcode];

undecoded:
    code_decode(code, (uint32_t)(op - code->instructions));
    goto *handlers[op->opcode];

    COMPARISONS(AS_WATCHED_HANDLER)
    PSEUDO_INSTRUCTIONS(AS_HANDLER)
    OWN_INSTRUCTIONS(AS_HANDLER)

out_of_steps:
    stop = HART_OUT_OF_STEPS;
stopped:
    if (stop == HART_PAUSED) {
        op++;
        steps--;
    }
    hart->pc = PC;
    set(hart, HART_REGISTERS, 0);
    *steps_left = steps;
    return stop;
}

#endif
