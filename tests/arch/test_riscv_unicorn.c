/* Seeded random programs of RV32 and of RV64, run on Unicorn and on the hart, and compared before every instruction. */
#include "base/memory.h"
#include "tests/support/riscv.h"
#include "tests/support/suite.h"

enum { PROGRAM_WORDS = 2000, STEPS_MAX = 4000, SEEDS = 40, DEVICE_BASE = 0x10000, DEVICE_BYTES = 0x1000 };
/* Registers that the programs never overwrite. */
enum { IN_RAM = 29, IN_DEVICE = 30, IN_ROM = 31 };
enum { CSR_MSCRATCH = 0x340 };

static const uint32_t atomics[] = {0, 1, 4, 8, 12, 16, 20, 24, 28};

struct trial {
    uint64_t random;
    uint32_t words[PROGRAM_WORDS];
    struct hart hart;
    struct hart_code *code;
    struct bus bus;
    uint8_t device[DEVICE_BYTES];
    uint32_t mscratch;
    uint32_t steps, differences;
};

static uint32_t draw(struct trial *trial, uint64_t count)
{
    trial->random = trial->random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((trial->random >> 32) % count);
}

static int32_t draw_signed(struct trial *trial, int32_t limit)
{
    return (int32_t)draw(trial, 2 * (uint64_t)limit) - limit;
}

static uint32_t draw_value(struct trial *trial)
{
    static const uint32_t corners[] = {0, 1, 31, 32, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0xFFFFFFFF};
    return draw(trial, 2) ? corners[draw(trial, COUNT_OF(corners))] : draw(trial, UINT64_C(1) << 32);
}

/* Mostly forwards, so that a program runs through its words instead of settling in one loop. */
static int32_t draw_hop(struct trial *trial, uint32_t at)
{
    const int32_t words = draw(trial, 60) == 0 ? draw_signed(trial, 1000) : 1 + (int32_t)draw(trial, 3);
    const int32_t target = (int32_t)at + words;
    return words == 0 || target < 0 || target >= PROGRAM_WORDS ? 4 : 4 * words;
}

/* One that only RV64 has. */
static uint32_t draw_wide_instruction(struct trial *trial)
{
    static const uint32_t word_operations[][2] = {{0, 0}, {0, 32}, {1, 0}, {5, 0}, {5, 32},
                                                  {0, 1}, {4, 1},  {5, 1}, {6, 1}, {7, 1}};
    static const uint32_t shifts[][2] = {{1, 0}, {5, 0}, {5, 32}};
    const uint32_t rd = draw(trial, 12), rs1 = draw(trial, 32), rs2 = draw(trial, 32),
                   writable = IN_RAM + draw(trial, 2);
    const uint32_t *operation = word_operations[draw(trial, COUNT_OF(word_operations))];
    const uint32_t *shift = shifts[draw(trial, COUNT_OF(shifts))];
    const int32_t offset = draw_signed(trial, draw(trial, 2) ? 2048 : 8);
    switch (draw(trial, 8)) {
    case 0:
        return rv_i(RV_OP_IMM_32, 0, rd, rs1, offset);
    case 1:
        return rv_r(RV_OP_IMM_32, shift[0], shift[1], rd, rs1, rs2);
    case 2:
        return rv_r(RV_OP_IMM, shift[0], shift[1] + 1, rd, rs1, rs2);
    case 3:
        return rv_i(RV_LOAD, draw(trial, 2) ? 3 : 6, rd, IN_RAM + draw(trial, 3), offset & -8);
    case 4:
        return rv_store(3, rs2, writable, offset & -8);
    case 5:
        return rv_r(RV_AMO, 3, atomics[draw(trial, COUNT_OF(atomics))] << 2, rd, IN_RAM, rs2);
    default:
        return rv_r(RV_OP_32, operation[0], operation[1], rd, rs1, rs2);
    }
}

static uint32_t draw_instruction(struct trial *trial, uint32_t at)
{
    if (trial->hart.wide && draw(trial, 3) == 0) {
        return draw_wide_instruction(trial);
    }
    static const uint32_t loads[] = {0, 1, 2, 4, 5}, branches[] = {0, 1, 4, 5, 6, 7}, csrs[] = {1, 2, 3, 5, 6, 7};
    /* Only the lower registers are written often, so that corner values survive in the others. */
    const uint32_t rd = draw(trial, draw(trial, 50) ? 12 : IN_RAM), rs1 = draw(trial, 32), rs2 = draw(trial, 32);
    const uint32_t funct3 = draw(trial, 8), writable = IN_RAM + draw(trial, 2), width = draw(trial, 3);
    const int32_t immediate = draw_signed(trial, 2048), offset = draw(trial, 2) ? immediate : draw_signed(trial, 8);
    const uint32_t load = loads[draw(trial, COUNT_OF(loads))];
    switch (draw(trial, 13)) {
    case 0:
        return rv_r(RV_OP, funct3, funct3 == 0 || funct3 == 5 ? 32 * draw(trial, 2) : 0, rd, rs1, rs2);
    case 1:
    case 2:
        return rv_r(RV_OP, funct3, 1, rd, rs1, rs2);
    case 3:
        return funct3 % 4 == 1 ? rv_r(RV_OP_IMM, funct3, funct3 == 5 ? 32 * draw(trial, 2) : 0, rd, rs1, rs2)
                               : rv_i(RV_OP_IMM, funct3, rd, rs1, offset);
    case 4:
        return rv_u(funct3 % 2 ? RV_LUI : RV_AUIPC, rd, draw_value(trial));
    case 5:
        return rv_i(RV_LOAD, load, rd, IN_RAM + draw(trial, 3), offset & -(1 << (load % 4)));
    case 6:
        return rv_store(width, rs2, writable, offset & -(1 << width));
    case 7:
        return rv_branch(branches[draw(trial, COUNT_OF(branches))], rs1, rs2, draw_hop(trial, at));
    case 8: {
        const int32_t hop = 4 * (1 + (int32_t)draw(trial, 2)), from_base = 4 * (int32_t)at + hop - 2048;
        return from_base < 2047 && width == 0 ? rv_i(RV_JALR, 0, rd, IN_ROM, from_base + (int32_t)(funct3 % 2))
                                              : rv_jal(rd, hop);
    }
    case 9: /* Unicorn's RV64 takes a word's minimum and maximum on 64 bits, against the manual; see test_riscv.c */
        return rv_r(RV_AMO, 2, atomics[draw(trial, COUNT_OF(atomics) - (trial->hart.wide ? 4 : 0))] << 2 | funct3 % 4,
                    rd, writable, rs2);
    case 10: /* the bus's registers have 32 bits, so RV64 writes them only with constants */
        return rv_i(RV_SYSTEM, csrs[draw(trial, COUNT_OF(csrs))] | (trial->hart.wide ? 4 : 0), rd, rs1, CSR_MSCRATCH);
    case 11:
        return rv_i(RV_FENCE, 0, 0, 0, 0xFF);
    default:
        return rv_r(RV_OP, funct3, 0, rd, rs1, rs2);
    }
}

static enum bus_reply device_load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    (void)pc;
    *value = 0xA5A5A5A5; /* the hart must ignore the bits that it did not ask for */
    memcpy(value, ((struct trial *)context)->device + (address - DEVICE_BASE), size_bytes);
    return BUS_DONE;
}

static enum bus_reply device_store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    (void)pc;
    memcpy(((struct trial *)context)->device + (address - DEVICE_BASE), &value, size_bytes);
    return BUS_DONE;
}

static enum bus_reply device_load_double(void *context, uint32_t pc, uint32_t address, uint64_t *value)
{
    (void)pc;
    memcpy(value, ((struct trial *)context)->device + (address - DEVICE_BASE), sizeof *value);
    return BUS_DONE;
}

static enum bus_reply device_store_double(void *context, uint32_t pc, uint32_t address, uint64_t value)
{
    (void)pc;
    memcpy(((struct trial *)context)->device + (address - DEVICE_BASE), &value, sizeof value);
    return BUS_DONE;
}

static enum bus_reply device_atomic(void *context, uint32_t pc, uint32_t address, enum bus_atomic operation,
                                    uint32_t operand, uint32_t *result)
{
    device_load(context, pc, address, 4, result);
    return device_store(context, pc, address, 4, hart_atomic_apply(operation, *result, operand));
}

static enum bus_reply scratch_csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                                  uint32_t *old_value)
{
    (void)pc;
    struct trial *trial = context;
    const uint32_t old = *old_value = trial->mscratch;
    const uint32_t results[] = {
        [CSR_READ] = old, [CSR_WRITE] = operand, [CSR_SET] = old | operand, [CSR_CLEAR] = old & ~operand};
    trial->mscratch = results[operation];
    return number == CSR_MSCRATCH ? BUS_DONE : BUS_FAULT;
}

static void compare_and_step(uc_engine *unicorn, uint64_t pc, uint32_t size, void *context)
{
    (void)size;
    struct trial *trial = context;
    trial->differences += trial->hart.pc != pc;
    for (int i = 0; i < HART_REGISTERS; i++) {
        uint64_t value = 0;
        uc_reg_read(unicorn, UC_RISCV_REG_X0 + i, &value);
        trial->differences += hart_register(&trial->hart, (uint32_t)i) != value;
    }
    if (trial->differences > 0 || trial->steps == STEPS_MAX) {
        uc_emu_stop(unicorn);
        return;
    }
    uint32_t steps_left = 1;
    trial->differences += hart_run(&trial->hart, trial->code, &trial->bus, &steps_left) != HART_OUT_OF_STEPS;
    trial->steps++;
}

static bool same_memory(uc_engine *unicorn, uint32_t address, const uint8_t *ours, size_t size_bytes)
{
    uint8_t *theirs = memory_new(size_bytes, 1);
    const bool same =
        uc_mem_read(unicorn, address, theirs, size_bytes) == UC_ERR_OK && memcmp(theirs, ours, size_bytes) == 0;
    free(theirs);
    return same;
}

static void draw_program(struct trial *trial, const struct image *image)
{
    hart_reset(&trial->hart, image, 0, NULL, 0);
    for (uint32_t at = 0; at < PROGRAM_WORDS; at++) {
        trial->words[at] = at + 4 < PROGRAM_WORDS ? draw_instruction(trial, at) : rv_addi(0, 0, 0);
    }
    for (int i = 1; i < IN_RAM; i++) {
        trial->hart.x[i] = draw_value(trial);
        trial->hart.high[i] = image->wide ? draw_value(trial) : 0;
    }
    trial->hart.x[IN_RAM] = GUEST_RAM_BASE + 0x8000;
    trial->hart.x[IN_DEVICE] = DEVICE_BASE + DEVICE_BYTES / 2;
    trial->hart.x[IN_ROM] = GUEST_CODE_BASE + 2048;
}

/* With `plant`, the hart's copy of the program shifts right logically where Unicorn's shifts arithmetically. */
static bool agrees_with_unicorn(int seed, bool wide, bool plant)
{
    struct trial *trial = memory_new(1, sizeof *trial);
    struct image image = rv_image(trial->words, PROGRAM_WORDS);
    image.wide = wide;
    trial->random = (uint64_t)seed;
    draw_program(trial, &image);
    trial->code = hart_code_new(&image);
    trial->bus = (struct bus){trial,
                              device_load,
                              device_store,
                              device_atomic,
                              scratch_csr,
                              .load_double = device_load_double,
                              .store_double = device_store_double};

    uc_engine *unicorn = rv_unicorn(&image, &trial->hart);
    for (uint32_t at = 0; plant && at < PROGRAM_WORDS; at++) {
        if ((trial->words[at] & 0xFE00705F) == 0x40005013) {
            trial->words[at] &= ~0x40000000U;
        }
    }
    uc_hook hook;
    ck_assert(uc_mem_map(unicorn, DEVICE_BASE, DEVICE_BYTES, UC_PROT_READ | UC_PROT_WRITE) == UC_ERR_OK);
    ck_assert(uc_hook_add(unicorn, &hook, UC_HOOK_CODE, compare_and_step, trial, 1, 0) == UC_ERR_OK);
    ck_assert_int_eq(uc_emu_start(unicorn, image.entry, image.entry + image.code_bytes - 4, 0, 0), UC_ERR_OK);

    const bool agrees = trial->differences == 0 && trial->steps > 100 &&
                        same_memory(unicorn, GUEST_RAM_BASE, trial->hart.ram, GUEST_RAM_BYTES) &&
                        same_memory(unicorn, DEVICE_BASE, trial->device, DEVICE_BYTES);
    uc_close(unicorn);
    hart_code_free(trial->code);
    free(trial);
    return agrees;
}

START_TEST(random_programs_run_as_on_unicorn)
{
    ck_assert_msg(agrees_with_unicorn(_i, false, false), "seed %d", _i);
}
END_TEST

START_TEST(random_rv64_programs_run_as_on_unicorn)
{
    ck_assert_msg(agrees_with_unicorn(_i, true, false), "seed %d", _i);
}
END_TEST

START_TEST(the_comparison_notices_a_planted_mismatch)
{
    ck_assert(!agrees_with_unicorn(1, _i, true));
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, random_programs_run_as_on_unicorn, 0, SEEDS);
    tcase_add_loop_test(tests, random_rv64_programs_run_as_on_unicorn, 0, SEEDS);
    tcase_add_loop_test(tests, the_comparison_notices_a_planted_mismatch, 0, 2);
}
