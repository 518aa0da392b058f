/* Which registers may still be read at each instruction. Two states of a core that differ only in the others behave
 * alike. Calls are taken to follow the standard convention, so kernels are built with -fno-ipa-ra. */
#include "arch/riscv/encoding.h"
#include "base/memory.h"

#define ARGUMENTS 0x0003FC00U /* a0 to a7 */
#define RESULTS 0x00000C00U   /* a0, a1 */
#define PRESERVED 0x0FFC031CU /* sp, gp, tp, s0 to s11 */

static uint32_t jump_distance(struct fields at)
{
    const uint32_t sign = (uint32_t)((int32_t)at.word >> 31);
    return at.major == MAJOR_JAL
               ? sign << 20 | (at.word & 0xFF000) | (at.word >> 9 & 0x800) | (at.word >> 20 & 0x7FE)
               : sign << 12 | (at.word << 4 & 0x800) | (at.word >> 20 & 0x7E0) | (at.word >> 7 & 0x1E);
}

static uint32_t live_after(const struct hart_code *code, uint32_t pc, struct fields at)
{
    const uint32_t next = live_at(code, pc + 4);
    switch (at.major) {
    case MAJOR_BRANCH:
        return next | live_at(code, pc + jump_distance(at));
    case MAJOR_JAL: {
        const uint32_t target = live_at(code, pc + jump_distance(at));
        return at.rd == HART_RA ? (target & ARGUMENTS) | (next & PRESERVED) : target;
    }
    case MAJOR_JALR:
        if (at.rd == HART_RA) {
            return ARGUMENTS | (next & PRESERVED);
        }
        return at.rd == 0 && at.rs1 == HART_RA ? RESULTS | PRESERVED : UINT32_MAX;
    default:
        return next;
    }
}

void hart_code_find_live(struct hart_code *code)
{
    if (code->live != NULL || code->source.fetch != NULL) {
        return;
    }
    code->live = memory_new(code->count + 1, sizeof *code->live);
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t index = code->count; index-- > 0;) {
            const uint32_t pc = code->base + 4 * index;
            const struct fields at = fields_at(code, pc);
            const uint32_t live = (at.reads | (live_after(code, pc, at) & ~at.writes)) & ~1U;
            changed |= live != code->live[index];
            code->live[index] = live;
        }
    }
}
