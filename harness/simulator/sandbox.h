/* sandbox.h: the private folder, and the environment, in which tt-metal takes llkfuzz for its card: the plug-in library
 * with the chip's descriptors, and an overlay of the installation that has the stand-in compiler. All that tt-metal
 * writes goes there too. The strings go to the caller's arena, and the caller removes the folder. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_SANDBOX_H
#define LLKFUZZ_HARNESS_SIMULATOR_SANDBOX_H

#include "harness/simulator/installation.h"
#include "harness/simulator/mailboxes.h"

struct sandbox {
    const char *folder; /* NULL until it has been made */
    const char *overlay, *jit;
    const char *const *environment; /* ended by NULL */
};

bool sandbox_make(struct sandbox *sandbox, const struct installation *installation, enum chip chip,
                  const struct mailboxes *layout, const struct toolchain *toolchain, struct arena *arena,
                  struct error *error);

#endif
