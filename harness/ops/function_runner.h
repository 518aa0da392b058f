/* function_runner.h: SFPU functions of the compute API, built for one chip in one setting and run on any numbers. All
 * three threads take part, as in a kernel: tiles are unpacked, copied to Dest, computed and packed. A runner borrows
 * the builder, the tree and the functions, and belongs to one host thread at a time. */
#ifndef LLKFUZZ_HARNESS_OPS_FUNCTION_RUNNER_H
#define LLKFUZZ_HARNESS_OPS_FUNCTION_RUNNER_H

#include "arch/compute.h"
#include "arch/tables/formats.h"
#include "generators/sfpu_function.h"
#include "harness/debug/binary.h"
#include "harness/toolchain/builder.h"

enum { FUNCTION_TILE_DATUMS = 1024, FUNCTION_TILES_MAX = 64, FUNCTION_OPERANDS_MAX = 3 };

struct function_setting {
    enum chip chip;
    enum format input, output; /* Float16_b, UInt16, or one of 32 bits */
    bool has_32_bit_dest, approximates;
};

struct function_runner {
    struct function_setting setting;
    const struct sfpu_function *const *functions;
    /* By thread. The math thread has a variant for each function, which says why if it was not built. */
    struct function_image {
        struct driver_build build;
        struct binary *binary; /* NULL if no variant was built */
        struct compute_program *program;
    } images[THREAD_SFPU];
    struct compute_machine *machine;
};

/* False only if the environment failed. Free the runner either way. */
bool function_runner_init(struct function_runner *runner, struct builder *builder, const struct tree *tree,
                          struct function_setting setting, const struct sfpu_function *const *functions, size_t count,
                          struct error *error);
void function_runner_free(struct function_runner *runner);

struct function_run {
    size_t function; /* its place among the runner's */
    uint32_t operands, tiles;
    const void *inputs; /* each operand's tiles in turn, as they lie in L1 */
    void *results;
    /* Filled in. */
    uint8_t unknown_flags; /* of all the results together (base/unknown_flags.h) */
    struct outcome outcome;
};

/* False if the function was not built, or a thread did not finish. */
bool function_runner_run(struct function_runner *runner, struct function_run *run);

#endif
