/* operands.h: the numbers that one case of an SFPU function is given, as they lie in L1.
 *
 * A function of one 16-bit operand gets every value. Other element-wise ones get each combination of boundary values,
 * then random ones. Their last section holds plain numbers in the tiles that are no operands, which must stay as they
 * are. */
#ifndef LLKFUZZ_GENERATORS_SFPU_OPERANDS_H
#define LLKFUZZ_GENERATORS_SFPU_OPERANDS_H

#include "generators/sfpu/function.h"

/* A section is one call's worth of Dest. */
enum { SFPU_SECTIONS_MAX = 65, SFPU_DATUMS_MAX = SFPU_SECTIONS_MAX * SFPU_TILE_DATUMS };

struct sfpu_operands {
    size_t sections;
    /* By tile: each datum's bits, section after section and face after face. */
    uint32_t bits[SFPU_TILES][SFPU_DATUMS_MAX];
};

/* They are the same in every run, since must-pass lists record the errors on them. */
void sfpu_operands_make(struct sfpu_operands *operands, const struct sfpu_case *sfpu_case);

double sfpu_number(enum format format, uint32_t bits);
/* A float is rounded to Float32 and then cut. An integer wraps. */
uint32_t sfpu_bits(enum format format, double number);

/* Where a row and a column of a tile lie among its datums. */
static inline size_t sfpu_position(size_t row, size_t column)
{
    return row / 16 * 512 + column / 16 * 256 + row % 16 * 16 + column % 16;
}

#endif
