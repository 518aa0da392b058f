/* function_runner.h: cases of the compute API's SFPU functions, built together for one chip and run on any numbers. All
 * three threads take part, as in a kernel: tiles are unpacked, copied to Dest, computed and packed. A runner borrows
 * the cases, and belongs to one host thread at a time. */
#ifndef LLKFUZZ_HARNESS_OPS_FUNCTION_RUNNER_H
#define LLKFUZZ_HARNESS_OPS_FUNCTION_RUNNER_H

#include "base/outcome.h"
#include "harness/debug/binary.h"
#include "harness/toolchain/builder.h"
#include "oracles/sfpu/results.h"

#define FUNCTION_DRIVER "sfpu/function.h"

enum { FUNCTION_THREADS = THREAD_SFPU };

struct function_runner {
    enum chip chip;
    const struct sfpu_case *cases;
    struct function_image {
        struct driver_build build;
        uint32_t *variants;    /* stb_ds array: each case's */
        struct binary *binary; /* NULL if no variant was built */
        struct hart_code *program;
    } images[FUNCTION_THREADS];
    struct compute_job *machine;
    uint8_t *staged; /* what a run puts in L1 */
};

/* The cases must all have the same modes. False only if the environment failed. Free the runner either way. */
bool function_runner_init(struct function_runner *runner, struct builder *builder, const struct tree *tree,
                          enum chip chip, const struct sfpu_case *cases, size_t count, struct error *error);
void function_runner_free(struct function_runner *runner);

/* What the compiler said, if the case at `index` was not built for some thread; else NULL. */
const struct variant_build *function_runner_unbuilt(const struct function_runner *runner, size_t index);
/* Runs a case that was built, on every section of the operands. The tiles of an element-wise function move about Dest
 * as it goes. False if a thread did not finish. `outcome` has no minor faults, and may have others either way. */
bool function_runner_run(struct function_runner *runner, size_t index, const struct sfpu_operands *operands,
                         struct sfpu_results *results, struct outcome *outcome);

/* Adds a C++ file that has the function's calls and nothing else, for telling what they may come to. */
void function_runner_format_source(const struct sfpu_function *function, struct text *text);

/* Whether a run has executed `pc` of a struct function_image since the runner last forgot. */
bool function_image_executed(void *image, uint32_t pc);
void function_runner_forget(struct function_runner *runner);

#endif
