/* The hart beside Unicorn, in guest instructions a second of processor time. */
#include <stdio.h>
#include <time.h>

#include "base/memory.h"
#include "tests/support/riscv.h"

enum { BODY_WORDS = 200, TURNS = 100000, COUNTER = 31, DEVICE = 30, DEVICE_BASE = 0x10000 };

static uint32_t arithmetic(uint32_t at)
{
    const uint32_t rd = 5 + at % 13, rs1 = 5 + at % 11, rs2 = 5 + at % 7;
    const uint32_t choices[] = {rv_addi(rd, rs1, 77), rv_r(RV_OP, 4, 0, rd, rs1, rs2), rv_u(RV_LUI, rd, at << 12),
                                rv_r(RV_OP_IMM, 1, 0, rd, rs1, 3), rv_r(RV_OP, 0, 1, rd, rs1, rs2)};
    return choices[at % COUNT_OF(choices)];
}

static uint32_t with_stack_and_branches(uint32_t at)
{
    const uint32_t choices[] = {rv_sw(5, HART_SP, -8), rv_lw(6, HART_SP, -12), rv_bne(5, 6, 4)};
    return at % 2 ? arithmetic(at) : choices[at % COUNT_OF(choices)];
}

/* The library pushes a Tensix instruction about every tenth. */
static uint32_t with_device_stores(uint32_t at)
{
    return at % 10 == 0 ? rv_sw(5, DEVICE, 0) : with_stack_and_branches(at);
}

static enum bus_reply ignore_store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    (void)context, (void)pc, (void)address, (void)size_bytes, (void)value;
    return BUS_DONE;
}

static void ignore_write(uc_engine *unicorn, uint64_t offset, unsigned size, uint64_t value, void *context)
{
    (void)unicorn, (void)offset, (void)size, (void)value, (void)context;
}

static double millions_a_second(clock_t start)
{
    return (double)TURNS * (BODY_WORDS + 2) / ((double)(clock() - start) / CLOCKS_PER_SEC) / 1e6;
}

static bool measure(const char *name, uint32_t (*instruction_at)(uint32_t))
{
    uint32_t words[BODY_WORDS + 3];
    for (uint32_t at = 0; at < BODY_WORDS; at++) {
        words[at] = instruction_at(at);
    }
    words[BODY_WORDS] = rv_addi(COUNTER, COUNTER, -1);
    words[BODY_WORDS + 1] = rv_bne(COUNTER, 0, -4 * (BODY_WORDS + 1));
    words[BODY_WORDS + 2] = RV_ECALL;
    const struct image image = rv_image(words, COUNT_OF(words));
    struct hart_code *code = hart_code_new(&image);
    struct hart *hart = memory_new(1, sizeof *hart);
    hart_reset(hart, &image, 0, NULL, 0);
    hart->x[COUNTER] = TURNS;
    hart->x[DEVICE] = DEVICE_BASE;
    uc_engine *unicorn = rv_unicorn(&image, hart);
    bool ran = uc_mmio_map(unicorn, DEVICE_BASE, 0x1000, NULL, NULL, ignore_write, NULL) == UC_ERR_OK;

    uint32_t steps_left = UINT32_MAX;
    clock_t start = clock();
    ran = ran && hart_run(hart, code, &(struct bus){.store = ignore_store}, &steps_left) == HART_ECALL;
    const double ours = millions_a_second(start);
    start = clock();
    ran = ran && uc_emu_start(unicorn, image.entry, image.entry + image.code_bytes - 4, 0, 0) == UC_ERR_OK;
    if (ran) {
        printf("interpreter, %-24s %6.0f M instructions/s (Unicorn %.0f)\n", name, ours, millions_a_second(start));
    } else {
        printf("interpreter, %s: the program did not run to its end\n", name);
    }
    uc_close(unicorn);
    free(hart);
    hart_code_free(code);
    return ran;
}

int main(void)
{
    return !(measure("arithmetic", arithmetic) && measure("with stack and branches", with_stack_and_branches) &&
             measure("with device stores", with_device_stores));
}
