/* ttnn.h: what the end-to-end tests of scripts and captures share: the tests in tests/e2e/scripts, and their kernels.
 */
#ifndef LLKFUZZ_TESTS_SUPPORT_TTNN_H
#define LLKFUZZ_TESTS_SUPPORT_TTNN_H

#include "tests/support/command.h"
#include "tests/support/edited_tree.h"

#define DATA_MOVEMENT "ttnn/cpp/ttnn/operations/data_movement/"
#define TILE_READER DATA_MOVEMENT "clone/device/kernels/read_kernel.cpp"
#define TILE_WRITER DATA_MOVEMENT "clone/device/kernels/write_kernel.cpp"
#define BARRIER "noc.async_read_barrier();"

/* The documentation does not say which rows SHIFTXA reads, so this edit leaves the values of a transpose unknown. */
#define UNKNOWN_TRANSPOSE                                                                                              \
    {                                                                                                                  \
        DATA_MOVEMENT "transpose/device/kernels/compute/transpose_wh_metal2.cpp", NULL, "transpose_tile(",             \
            "MATH(TTI_SHIFTXA(0, 2)); transpose_tile("                                                                 \
    }

#define PYTEST(choice)                                                                                                 \
    "--", PYTHON, "-m", "pytest", "-q", "-p", "no:cacheprovider", project_path("tests/e2e/scripts"), "-k", choice

/* A file in the command's output folder. */
const char *output_of(const struct command *command, const char *name);
const char *contents_of(const char *path);

#endif
