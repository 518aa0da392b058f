/* test_vectors.h: one configuration's inputs, ready to be put in L1, and the reference for what a machine then makes of
 * them. A set of test vectors owns its buffers and reuses them; `{0}` is an empty one. */
#ifndef LLKFUZZ_HARNESS_OPS_TEST_VECTORS_H
#define LLKFUZZ_HARNESS_OPS_TEST_VECTORS_H

#include "harness/ops/compute_job.h"
#include "oracles/results/comparison.h"

struct test_vectors {
    struct reference_op reference_op;
    struct reference_tiles tiles;
    struct compute_data data; /* for the launch */
    struct produced produced;
    /* stb_ds arrays. */
    struct l1_input *inputs;
    uint8_t *input_bytes[INPUT_COUNT], *bytes, *byte_unknown, *unknown_flags;
    double *numbers;
};

/* As problem_pose; the op's reference must be given. `vectors->data` then holds the inputs. */
const char *test_vectors_set(struct test_vectors *vectors, const struct space *space, const struct config *config,
                             enum stimulus stimulus);

/* After a run that was launched with that data. */
struct comparison test_vectors_judge(struct test_vectors *vectors, const struct compute_job *machine);

void test_vectors_free(struct test_vectors *vectors);

#endif
