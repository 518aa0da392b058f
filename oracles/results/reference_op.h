/* reference_op.h: what a configuration asks for, as mathematics: the matrices that go in and come out, and
 * the formats that the numbers pass through. It says nothing of how the library or the chip gets there. Plain data. */
#ifndef LLKFUZZ_ORACLES_RESULTS_REFERENCE_OP_H
#define LLKFUZZ_ORACLES_RESULTS_REFERENCE_OP_H

#include "generators/space.h"
#include "oracles/results/l1_matrix.h"

/* In any one matrix. */
enum { REFERENCE_OP_DATUMS_MAX = 1 << 16 };

enum operation {
    OPERATION_COPY,
    OPERATION_ADD,
    OPERATION_SUBTRACT,
    OPERATION_MULTIPLY,
    OPERATION_MATMUL,
    OPERATION_SUM,     /* of the first operand, times the one value that the second holds */
    OPERATION_MAXIMUM, /* likewise */
};

/* Which datums of a tile a broadcast repeats, or a reduction fills: a set. The values are the library's. */
enum { FIRST_COLUMN = 1, FIRST_ROW = 2 };

/* So are these. */
enum { TRANSPOSE_IN_FACES = 1, TRANSPOSE_OF_FACES = 2 };
enum relu { RELU_OFF, RELU_AT_ZERO, RELU_FLOOR, RELU_CEILING };

struct operand {
    struct l1_matrix matrix; /* no rows if there is no such operand */
    enum format held_as;     /* in a register */
    /* Done to each tile, in this order. */
    unsigned transposes, broadcast;
    uint32_t broadcast_row;
    uint32_t period; /* if not 0, a tile is the one whose number is its own modulo this */
    /* If not 0, the matrix only holds the datums. In their order in L1 they are rows of so many, and the operand starts
     * at this column of those. */
    uint32_t pitch, first_column;
};

struct reference_op {
    enum operation operation;
    struct operand operands[2];
    unsigned phases;       /* of multiplication, from 1 to 4 */
    bool second_in_srca;   /* the multipliers take fewer bits of that factor */
    bool wide_multipliers; /* they take eight bits of either factor, and the whole of an integer */
    unsigned reduces_to;
    bool sums_return; /* the sum of each row goes back through a source register */
    /* An element-wise result takes the place of this operand, counted from 1, and the operation is done again. */
    unsigned repeats_as;
    bool repeat_accumulates;
    unsigned added_again; /* this operand, counted from 1, is added to an element-wise result */
    bool one_buffer;      /* both operands are the same numbers */
    bool wide_dest;
    enum format packed_from;
    enum relu relu;
    uint32_t relu_threshold; /* a 16-bit float */
    bool packs_zeros, adds_to_output;
    /* Which datums of the first operand reach the output, if not all. */
    bool keeps_diagonal;
    uint32_t kept_columns; /* if not 0, the first so many of every `of_columns` */
    uint32_t of_columns;
    uint32_t half_rows; /* if not 0, so many from the top of each half of a 32x32 tile, and those side by side */
    struct l1_matrix output;
    /* From reference_op_finish: the significant bits that Dest keeps, and that a result keeps if it goes back to a
     * source register. */
    int dest_digits, returned_digits;
};

enum reference {
    REFERENCE_MISSING,
    REFERENCE_GIVEN,
    REFERENCE_NEEDS_SFPU,
    REFERENCE_NO_TILE, /* the op writes nothing to L1 */
};

enum reference reference_op_compute(const struct op *op, enum chip chip);

/* Takes any values, for an op whose reference is given. NULL, or else why they ask for no definite result. */
const char *reference_op_build(const struct space *space, const struct config *config,
                               struct reference_op *reference_op);

/* Whether such a reason is a limit of ours: the values do ask for a result, and we cannot say which. */
bool reference_op_is_unsupported(const char *reason);

/* Works out what follows from the other members. reference_op_build has done so. */
void reference_op_finish(struct reference_op *reference_op);

#endif
