/* gcc.h: a job's command line, and its run in a scratch folder. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_GCC_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_GCC_H

#include "harness/toolchain/run.h"

/* Sets the run's argv and search path. */
void gcc_make_command(struct run *run);
/* Leaves `output` in the empty folder `scratch` if the sources build. False if the environment fails. */
bool gcc_build(const struct run *run, const char *scratch, struct text *messages, bool *built, struct error *error);
/* The files that the build read, with a name on each line. False after a fatal error, when GCC lists none. */
bool gcc_list_sources(const struct run *run, const char *scratch, struct text *list);

#endif
