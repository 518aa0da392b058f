/* fpu.h: one arithmetic instruction of the matrix unit, decoded, and the three ways in which it is carried out. Private
 * to the matrix unit's files. */
#ifndef LLKFUZZ_ARCH_TENSIX_DATA_FPU_H
#define LLKFUZZ_ARCH_TENSIX_DATA_FPU_H

#include "arch/tensix/data/registers.h"

struct sum {
    struct tensix *tensix;
    enum style style; /* of SrcA, which says how wide both exponents are */
    bool is_32_bit;
    bool multiplies, subtracts, accumulates, repeats_row, repeats_column;
    uint32_t row, phase;
    const struct row *a, *b; /* whole banks */
    uint32_t a_row, b_row;
};

/* fpu_plain.c: integers on every chip, and Quasar's floats. Each adds to cells of Dest, as in fpu_lanes.h. */
struct plain_operands {
    float at[ROW_DATUMS];
};
void plain_read(const struct sum *sum, uint32_t source, const uint32_t cells[ROW_DATUMS],
                struct plain_operands *operands);
void plain_add_matrix_product(const struct sum *sum, const struct plain_operands *a, const struct plain_operands *b,
                              uint32_t cells[ROW_DATUMS]);
void plain_add_element_wise(const struct sum *sum, const struct plain_operands *a, const struct plain_operands *b,
                            uint32_t cells[ROW_DATUMS]);

/* fpu_maximum.c */
void fpu_pool_maxima(const struct sum *sum, bool finds_index);

#endif
