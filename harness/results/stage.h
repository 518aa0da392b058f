/* stage.h: one configuration's inputs, ready to be put in L1, and the reference for what a machine then makes of them.
 * A stage owns its buffers and reuses them; `{0}` is an empty one. */
#ifndef LLKFUZZ_HARNESS_RESULTS_STAGE_H
#define LLKFUZZ_HARNESS_RESULTS_STAGE_H

#include "arch/compute.h"
#include "oracles/results/comparison.h"

struct stage {
    struct problem problem;
    struct reference_tiles tiles;
    struct compute_data data; /* for the launch */
    struct produced produced;
    /* stb_ds arrays. */
    struct l1_input *inputs;
    uint8_t *input_bytes[INPUT_COUNT], *bytes, *byte_marks, *marks;
    double *numbers;
};

/* As problem_pose; the op's reference must be given. `stage->data` then holds the inputs. */
const char *stage_set(struct stage *stage, const struct space *space, const struct config *config,
                      enum stimulus stimulus);

/* After a run that was launched with that data. */
struct comparison stage_judge(struct stage *stage, const struct compute_machine *machine);

void stage_free(struct stage *stage);

#endif
