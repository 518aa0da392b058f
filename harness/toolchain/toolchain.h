/* toolchain.h: finds the cross compiler, and the headers of the C and C++ libraries that Debian does not ship with it.
 * The strings go to the caller's arena. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_TOOLCHAIN_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_TOOLCHAIN_H

#include "base/memory.h"

#define TOOLCHAIN_COMPILER "riscv64-unknown-elf-g++"

enum { TOOLCHAIN_INCLUDE_COUNT = 3 };

struct toolchain {
    const char *version;              /* the first line of --version */
    const char *libgcc, *libgcc_wide; /* for RV32 and for RV64 */
    const char *includes[TOOLCHAIN_INCLUDE_COUNT];
};

/* False, with what is missing and how to get it, unless guest programs can be built. */
bool toolchain_find(struct toolchain *toolchain, struct arena *arena, struct error *error);

#endif
