/* command.h: a job's command lines, from its compiler's row of the table, and their runs in a scratch folder. Private
 * to harness/toolchain/. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_COMMAND_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_COMMAND_H

#include "harness/toolchain/run.h"

/* Sets the run's options, folders and search path. */
void command_prepare(struct run *run);

/* A scratch folder in use. The lists are stb_ds arrays. */
struct workplace {
    const struct run *run;
    const char *folder;
    const char **built;   /* the files in the cache that it has links to */
    struct text messages; /* of the last command */
    bool succeeded;       /* likewise */
};

/* These two are false if the environment fails, or a confined job reads what it may not. `words` is an stb_ds array,
 * which they free. It follows the run's options and the job's flags. */
bool command_compile(struct workplace *place, const char **words, struct error *error);
bool command_link(struct workplace *place, const char **objects, const char *output, struct error *error);

#endif
