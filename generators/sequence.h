/* sequence.h: ops that run one after another on one tile, and which ways of joining two of them the library allows.
 * Plain data that borrows each op's constraints. The boundaries' names appear in users' files: never change one. */
#ifndef LLKFUZZ_GENERATORS_SEQUENCE_H
#define LLKFUZZ_GENERATORS_SEQUENCE_H

#include "generators/solver.h"

/* How an op follows the one before, from the loosest to the closest. Within a kernel, only the formats, shapes and
 * Dest width that differ are reconfigured, and then the op is initialised. */
enum boundary {
    BOUNDARY_NEW_KERNEL,   /* a launch of its own, with a full configure, on what the last one left */
    BOUNDARY_NEW_SECTION,  /* after the earlier op's Dest section has been handed on */
    BOUNDARY_SAME_SECTION, /* within that section, so that no handshake drains a unit in between */
    BOUNDARY_COUNT,
};

enum { SEQUENCE_STEPS_MAX = 8 };

struct op_step {
    const struct constraints *rules; /* of its op */
    struct config config;
    enum boundary boundary;
    bool skips_uninit;
};

struct sequence {
    unsigned count;
    struct op_step steps[SEQUENCE_STEPS_MAX];
};

static inline const struct op *step_op(const struct op_step *step)
{
    return step->rules->space->op;
}

const char *boundary_name(enum boundary boundary);

/* Whether the op is a pipeline of llk_lib in four steps, which can be compiled together with others. */
bool op_is_combined(const struct op *op);

/* False if a kernel may end without the uninit. */
bool step_needs_uninit(const struct op_step *step);
/* The closest boundary that is legal between the two. */
enum boundary step_closest_boundary(const struct op_step *before, const struct op_step *after);
enum matching { MATCH_BOTH, MATCH_A, MATCH_B, MATCH_COUNT };

/* Gives `step` the operands and Dest mode of `model`, so that nothing is reconfigured between them. False, with the
 * step unchanged, if its op does not take them. Of its compile-time values, only the Dest mode changes. Matching one
 * operand leaves the other to be reconfigured alone, for which the library has functions of their own. */
bool step_match(struct op_step *step, const struct op_step *model, enum matching matching);
/* Moves the step's tiles off the start of its Dest section, if its op allows that. */
void step_shift(struct op_step *step);

/* Makes each boundary that is not legal the closest that is. Returns whether all were legal. */
bool sequence_loosen(struct sequence *sequence);
/* 0 for one plain op; more for each further op and each value that is less plain. */
unsigned sequence_weight(const struct sequence *sequence);

#endif
