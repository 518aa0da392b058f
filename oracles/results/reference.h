/* reference.h: numbers to put into a reference op, and what must come out, in plain arithmetic on doubles. Each result
 * has a tolerance, which is zero wherever the formats hold every step exactly. A `struct reference_tiles` owns its
 * arrays and reuses them; `{0}` is an empty one. */
#ifndef LLKFUZZ_ORACLES_RESULTS_REFERENCE_H
#define LLKFUZZ_ORACLES_RESULTS_REFERENCE_H

#include "oracles/results/reference_op.h"

enum stimulus {
    STIMULUS_EXACT, /* as many bits as let every result be exact */
    STIMULUS_FULL,  /* every bit of the inputs, to show what rounding and fidelity do */
    STIMULUS_COUNT,
};

/* The operands, and then what the output holds beforehand if the op adds to it. */
enum { OLD_OUTPUT = 2, INPUT_COUNT };

/* Row-major stb_ds arrays. */
struct reference_tiles {
    double *inputs[INPUT_COUNT];
    double *results, *tolerances;
    double *work[4];
};

/* NULL if the reference op has no such input. */
const struct l1_matrix *reference_op_input(const struct reference_op *reference_op, unsigned input);

/* stimulus.c. The same reference op and stimulus always give the same numbers. */
void reference_draw(const struct reference_op *reference_op, enum stimulus stimulus, struct reference_tiles *tiles);

/* From the inputs. */
void reference_compute(const struct reference_op *reference_op, struct reference_tiles *tiles);

void reference_free(struct reference_tiles *tiles);

/* The fewest significant bits that anything from Dest to L1 keeps. */
int reference_op_output_digits(const struct reference_op *reference_op);

#endif
