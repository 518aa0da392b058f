/* microscaled.h: the numbers that the bytes of a microscaled format stand for, by the OCP Microscaling Formats
 * specification, version 1.0. Two rows of a face share a scale. Private to this folder. */
#ifndef LLKFUZZ_ORACLES_RESULTS_MICROSCALED_H
#define LLKFUZZ_ORACLES_RESULTS_MICROSCALED_H

#include "oracles/results/l1_matrix.h"

/* No digits for the 6-bit formats, whose layout in L1 is not published. */
struct capacity microscaled_capacity(enum format format);

/* One row of a face. `others` is the row that shares its scale. `elements` starts as zeros. */
void microscaled_write(enum format format, const double *numbers, const double *others, uint8_t *scale,
                       uint8_t *elements);
void microscaled_read(enum format format, uint8_t scale, const uint8_t *elements, double *numbers);

#endif
