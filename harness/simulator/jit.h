/* jit.h: from what tt-metal's JIT and the stand-in compiler left in a build folder to a capture's build. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_JIT_H
#define LLKFUZZ_HARNESS_SIMULATOR_JIT_H

#include "harness/capture/build.h"
#include "harness/simulator/sandbox.h"

/* `folder` is one processor's, and `installed` the root that the sandbox overlays. The strings go to `arena`. Free the
 * build even if this fails. */
bool jit_read(struct capture_build *build, const char *folder, const struct sandbox *sandbox, const char *installed,
              struct arena *arena, struct error *error);

#endif
