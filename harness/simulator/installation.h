/* installation.h: the user's Python, and the ttnn that it would import. Neither is changed, and ttnn is not imported.
 * The strings go to the caller's arena. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_INSTALLATION_H
#define LLKFUZZ_HARNESS_SIMULATOR_INSTALLATION_H

#include "base/memory.h"

struct installation {
    const char *root;           /* the absolute folder that holds tt_metal/ */
    const char *programs;       /* the folder of --python, to be searched first; or NULL */
    const char *const *command; /* as it is to be started; ended by NULL */
};

/* `python` is --python, or NULL for the command's own interpreter. `command` ends with NULL. */
bool installation_find(struct installation *installation, const char *python, const char *const *command,
                       struct arena *arena, struct error *error);

#endif
