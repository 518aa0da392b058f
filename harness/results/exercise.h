/* exercise.h: one configuration's inputs, ready to be put in L1, and the reference for what a machine then makes of
 * them. An exercise owns its buffers and reuses them; `{0}` is an empty one. */
#ifndef LLKFUZZ_HARNESS_RESULTS_EXERCISE_H
#define LLKFUZZ_HARNESS_RESULTS_EXERCISE_H

#include "arch/compute.h"
#include "oracles/results/comparison.h"

struct exercise {
    struct problem problem;
    struct reference_tiles tiles;
    struct compute_data data; /* for the launch */
    struct produced produced;
    /* stb_ds arrays. */
    struct l1_input *inputs;
    uint8_t *input_bytes[INPUT_COUNT], *bytes, *byte_marks, *marks;
    double *numbers;
};

/* As problem_pose; the op's reference must be given. `exercise->data` then holds the inputs. */
const char *exercise_set(struct exercise *exercise, const struct space *space, const struct config *config,
                         enum stimulus stimulus);

/* After a run that was launched with that data. */
struct comparison exercise_judge(struct exercise *exercise, const struct compute_machine *machine);

void exercise_free(struct exercise *exercise);

#endif
