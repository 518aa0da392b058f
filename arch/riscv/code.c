#include "arch/riscv/code.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"

enum format {
    AS_R,
    AS_I,
    AS_I_SHIFT,
    AS_I_SHIFT_WORD,
    AS_UNARY,
    AS_S,
    AS_B,
    AS_U,
    AS_U_RELATIVE,
    AS_J,
    AS_CSR,
    AS_ATOMIC,
    AS_ATOMIC_LOAD,
    AS_EXACT
};

static const struct {
    uint32_t mask; /* the bits that are no operand */
    bool has_rd, has_rs1;
} formats[] = {
    [AS_R] = {0xFE00707F, true, true},       [AS_I] = {0x0000707F, true, true},
    [AS_I_SHIFT] = {0xFC00707F, true, true}, [AS_I_SHIFT_WORD] = {0xFE00707F, true, true},
    [AS_S] = {0x0000707F, false, true},      [AS_B] = {0x0000707F, false, true},
    [AS_U] = {0x0000007F, true, false},      [AS_U_RELATIVE] = {0x0000007F, true, false},
    [AS_J] = {0x0000007F, true, false},      [AS_CSR] = {0x0000707F, true, true},
    [AS_ATOMIC] = {0xF800707F, true, true},  [AS_ATOMIC_LOAD] = {0xF9F0707F, true, true},
    [AS_EXACT] = {0xFFFFFFFF, false, false}, [AS_UNARY] = {0xFFF0707F, true, true},
};

#define AS_ENCODING(name, format, bits, ...) {OP_##name, AS_##format, bits},
static const struct encoding {
    enum opcode opcode;
    enum format format;
    uint32_t bits;
} encodings[] = {INSTRUCTIONS(AS_ENCODING) RV32_INSTRUCTIONS(AS_ENCODING) RV64_INSTRUCTIONS(AS_ENCODING)};

static uint32_t field(uint32_t word, unsigned high, unsigned low)
{
    return word >> low & ((2U << (high - low)) - 1);
}

static uint32_t immediate_of(enum format format, uint32_t word, uint32_t pc)
{
    const uint32_t sign = word >> 31 ? ~(uint32_t)0 : 0;
    switch (format) {
    case AS_I:
        return sign << 11 | field(word, 30, 20);
    case AS_I_SHIFT:
    case AS_I_SHIFT_WORD:
        return field(word, 25, 20);
    case AS_S:
        return sign << 11 | field(word, 30, 25) << 5 | field(word, 11, 7);
    case AS_B:
        return pc + (sign << 12 | field(word, 7, 7) << 11 | field(word, 30, 25) << 5 | field(word, 11, 8) << 1);
    case AS_U:
        return sign << 31 | field(word, 30, 12) << 12;
    case AS_U_RELATIVE:
        return pc + (sign << 31 | field(word, 30, 12) << 12);
    case AS_J:
        return pc + (sign << 20 | field(word, 19, 12) << 12 | field(word, 20, 20) << 11 | field(word, 30, 21) << 1);
    case AS_CSR:
        return field(word, 31, 20);
    default:
        return 0;
    }
}

static bool suits_width(const struct encoding *row, uint32_t word, bool wide)
{
    return wide ? row->opcode < OP_SH1ADD || row->opcode >= OP_LWU
                : row->opcode < OP_LWU && !(row->format == AS_I_SHIFT && field(word, 25, 25));
}

static struct decoded decode(uint32_t word, uint32_t pc, bool wide)
{
    /* The RV32 cores have no compressed instructions, and that space holds Tensix ones (PushTensixInstruction.md). */
    if ((word & 3) != 3 && !wide) {
        return (struct decoded){.opcode = OP_TTINSN, .immediate = word >> 2 | word << 30};
    }
    for (const struct encoding *row = encodings; row < encodings + COUNT_OF(encodings); row++) {
        if ((word & formats[row->format].mask) == row->bits && suits_width(row, word, wide)) {
            const uint32_t rd = formats[row->format].has_rd ? field(word, 11, 7) : 0;
            return (struct decoded){
                .opcode = (uint8_t)row->opcode,
                .rd = (uint8_t)(rd == 0 ? HART_REGISTERS : rd),
                .rs1 = (uint8_t)(formats[row->format].has_rs1 ? field(word, 19, 15) : 0),
                .rs2 = (uint8_t)field(word, 24, 20),
                .immediate = immediate_of(row->format, word, pc),
            };
        }
    }
    return (struct decoded){.opcode = OP_ILLEGAL};
}

/* The interpreter is the quicker for each common opcode that it need not tell from another. */
static void merge_opcode(struct decoded *op, bool wide)
{
    const uint32_t b = op->immediate;
    if (op->opcode == OP_LUI) {
        op->opcode = OP_ADDI;
    } else if (!wide && op->opcode == OP_ANDI) {
        *op = (struct decoded){OP_ROTATE_AND, op->rd, op->rs1, 0, b};
    } else if (!wide && op->opcode == OP_SLLI) {
        *op = (struct decoded){OP_ROTATE_AND, op->rd, op->rs1, (uint8_t)b, UINT32_MAX << b};
    } else if (!wide && op->opcode == OP_SRLI) {
        *op = (struct decoded){OP_ROTATE_AND, op->rd, op->rs1, (uint8_t)(-b % 32), UINT32_MAX >> b};
    }
}

#define AS_COMPARISON(name, ...) [OP_##name] = true,
static const bool compares[OP_COUNT] = {COMPARISONS(AS_COMPARISON)};

static_assert((int)OP_COUNT <= (int)OP_WATCHED, "an opcode has room for the flag");

void code_decode(struct hart_code *code, uint32_t index)
{
    const uint32_t pc = code->base + 4 * index;
    struct decoded *op = &code->instructions[index];
    *op = decode(hart_code_word(code, pc), pc, code->image->wide);
    merge_opcode(op, code->image->wide);
    if (code->watcher != NULL && compares[op->opcode]) {
        op->opcode |= OP_WATCHED;
    }
}

static struct hart_code *new_code(const struct image *image, uint32_t base, uint32_t size_bytes)
{
    const uint32_t count = size_bytes / 4;
    struct hart_code *code = memory_new(1, sizeof *code + (count + 1) * sizeof code->instructions[0]);
    code->image = image;
    code->base = base;
    code->count = count;
    code->instructions[count].opcode = OP_END_OF_CODE;
    return code;
}

struct hart_code *hart_code_new(const struct image *image)
{
    assert(image->code_bytes <= image->rom_bytes);
    return new_code(image, GUEST_CODE_BASE, image->code_bytes);
}

struct hart_code *hart_code_new_writable(uint32_t base, uint32_t size_bytes, struct code_source source)
{
    static const struct image without_rom = {.zeroed_bytes = GUEST_RAM_BYTES};
    struct hart_code *code = new_code(&without_rom, base, size_bytes);
    code->source = source;
    return code;
}

/* Only the opcode goes, since the instruction that is running may be the one that is written. */
void hart_code_forget(struct hart_code *code, uint32_t address, uint32_t size_bytes)
{
    const uint32_t offset = address - code->base;
    for (uint32_t index = offset / 4; index < code->count && 4 * index < offset + size_bytes; index++) {
        code->instructions[index].opcode = OP_UNDECODED;
    }
}

void hart_code_free(struct hart_code *code)
{
    if (code != NULL) {
        free(code->live);
        free(code);
    }
}

enum hart_stop hart_run(struct hart *hart, struct hart_code *code, const struct bus *bus, uint32_t *steps_left)
{
    return hart->wide ? rv64_run(hart, code, bus, steps_left) : rv32_run(hart, code, bus, steps_left);
}

bool hart_code_executed(const struct hart_code *code, uint32_t pc)
{
    const uint32_t index = (pc - code->base) / 4;
    return pc % 4 == 0 && index < code->count && code->instructions[index].opcode != OP_UNDECODED;
}

void hart_code_watch(struct hart_code *code, const struct hart_watcher *watcher)
{
    code->watcher = watcher;
}
