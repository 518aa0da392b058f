/* fpu_lanes.h: the floating-point sums of Wormhole's and Blackhole's matrix unit, bit for bit
 * (MatrixUnitArithmetic.md). A lane adds eight products in fixed point, ten bits below the largest of their exponents.
 * Two lanes and the datum of Dest are then aligned, added and rounded once. Pure functions, a row of Dest at a time. */
#ifndef LLKFUZZ_ARCH_TENSIX_DATA_FPU_LANES_H
#define LLKFUZZ_ARCH_TENSIX_DATA_FPU_LANES_H

#include "arch/tensix/data/codec.h"

struct lane_control {
    bool is_32_bit; /* Dest */
    bool is_fp16;   /* the sources' exponents have five bits */
    bool adds;      /* ELWADD or ELWSUB: the operands go past the multipliers */
    bool on_wormhole;
    uint32_t phase;
};

/* A row of a source as the lanes take it. Nothing is rebiased: 1.0 in Float16_b is 2^127, with an exponent of 127. */
struct lane_operands {
    double at[ROW_DATUMS];
    int32_t exponents[ROW_DATUMS];
};

/* A cell is zero only if it has neither exponent nor mantissa, so the caller flushes denormals. */
void lanes_read(const struct lane_control *control, uint32_t source, const uint32_t cells[ROW_DATUMS],
                struct lane_operands *operands);

/* These add to cells of Dest: `b` times the sixteen rows at `a`; and each of `a` times or plus its own of `b`. */
void lanes_add_matrix_product(const struct lane_control *control, const struct lane_operands *a,
                              const struct lane_operands *b, uint32_t cells[ROW_DATUMS]);
void lanes_add_element_wise(const struct lane_control *control, const struct lane_operands *a,
                            const struct lane_operands *b, uint32_t cells[ROW_DATUMS]);

#endif
