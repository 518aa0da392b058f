/* op_runner.h: one op on one chip, ready to run: its rules, its images and a machine. Say which configurations are
 * wanted, build once, and then run any configuration whose compile-time values were among them. An op runner borrows
 * the builder and the tree, and belongs to one host thread at a time. */
#ifndef LLKFUZZ_HARNESS_OPS_OP_RUNNER_H
#define LLKFUZZ_HARNESS_OPS_OP_RUNNER_H

#include "base/index_map.h"
#include "harness/debug/binary.h"
#include "harness/ops/compute_job.h"
#include "harness/session/session.h"
#include "oracles/asserts.h"
#include "oracles/validity.h"

/* For each thread of one run. No op of the generators' comes near it. */
enum { OP_RUNNER_STEPS_MAX = 1000000 };

/* One thread's code for one combination of its macro axes. */
struct op_runner_image {
    enum thread thread;
    struct config *variants; /* stb_ds array; each has only the thread's compile-time values */
    struct driver_build build;
    struct binary *binary; /* NULL if no variant was built */
    struct hart_code *program;
};

struct op_runner_variant {
    struct op_runner_image *image;
    uint32_t index;
};

struct op_runner {
    const struct session *session;
    struct space space;
    struct validity validity;
    enum assert_mode mode;
    unsigned with_variables; /* the threads to build for a triage dump; set it before op_runner_build */
    bool with_frames;        /* likewise, for stacks that can be walked */
    axis_set arguments, macros;
    struct op_runner_image **images;               /* stb_ds array */
    struct op_runner_variant *variants;            /* likewise */
    struct index_map variant_places[THREAD_COUNT]; /* by the hash of the compile-time values */
    struct compute_job *machine;
    const struct compute_data *data; /* what the next runs find in L1; NULL for runs without values */
    struct compute_launch launch;    /* the latest */
    uint32_t args[THREAD_COUNT][AXES_MAX];
};

struct op_runner *op_runner_new(const struct session *session, const struct op *op, const struct chip_facts *chip,
                                enum assert_mode mode);
void op_runner_free(struct op_runner *op_runner);

void op_runner_want(struct op_runner *op_runner, const struct config *config);
/* Wants all that an op runner of the same op does. */
void op_runner_want_as(struct op_runner *op_runner, const struct op_runner *other);
/* Adds the body of the struct that holds the thread's template values. */
void op_runner_add_variant(const struct op_runner *op_runner, enum thread thread, const struct config *config,
                           struct text *text);
/* A driver that does not compile is no error: its variants say why. */
bool op_runner_build(struct op_runner *op_runner, unsigned jobs, struct error *error);

/* Whether --changed picks the op. It does if a variant is broken, since a deleted header is among no image's files. */
bool op_runner_is_touched(const struct op_runner *op_runner);

/* As pinned_release_unlike, for all that its images were built from. */
const struct session *op_runner_unlike_release(const struct op_runner *op_runner);

/* `image` is NULL if the thread has no part in the op, or if these values were not wanted. */
struct op_runner_variant op_runner_find(struct op_runner *op_runner, enum thread thread, const struct config *config);
/* Whether any run so far has executed `pc` of a built struct op_runner_image. */
bool op_runner_image_executed(void *image, uint32_t pc);
/* Adds what has run of each image; `how` is as for coverage_add. */
void op_runner_add_coverage(const struct op_runner *op_runner, struct coverage *coverage, unsigned how);
/* The compiler's verdict on the variant; NULL if there is no such variant. */
const struct variant_build *op_runner_variant_build(struct op_runner_variant variant);

/* Fills `op_runner->launch`, with a configuration for each thread, and says in `attempt` which threads have no code. */
void op_runner_prepare(struct op_runner *op_runner, const struct config *const configs[THREAD_COUNT],
                       bool step_over_traps, struct attempt *attempt);
/* Prepares and runs. */
void op_runner_run_each(struct op_runner *op_runner, const struct config *const configs[THREAD_COUNT],
                        bool step_over_traps, struct attempt *attempt);
/* The same, with one configuration for all threads. */
void op_runner_run(struct op_runner *op_runner, const struct config *config, bool step_over_traps,
                   struct attempt *attempt);

#endif
