/* confine.h: keeps the compiler of a confined job to the tree, llkfuzz's own sources, the toolchain and the job's
 * `readable`. Linux's Landlock stops it from opening anything that is plainly outside those. Whatever it did read is
 * then held against the exact list, which is all the protection that there is on a kernel without Landlock. Private to
 * harness/toolchain/. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_CONFINE_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_CONFINE_H

#include "harness/toolchain/run.h"

/* For a process_request's `readable`, in the run's arena. NULL if the job is not confined. `built` is an stb_ds array
 * of the files in the cache that it uses. */
const char *const *confine_readable(const struct run *run, const char *scratch, const char **built);
/* For a compiler whose assembler lists nothing, where there is no Landlock. False if that might read a file. */
bool confine_check_assembly(const struct run *run, const char *assembly, struct error *error);
/* False if the compiler's messages show that it was stopped. */
bool confine_check_messages(const struct run *run, const char *messages, struct error *error);
/* The messages that may be kept, in the run's arena. `listed` is whether the compiler has listed the files that it
 * read. */
const char *confine_screen(const struct run *run, const char *messages, bool listed);
/* False if a file that the job may not read is among those named, as in the job, on the lines of `list`. */
bool confine_check_list(const struct run *run, const char *list, struct error *error);
bool confine_check_source(const struct run *run, const char *name, struct error *error);

#endif
