/* store.h: the results of jobs, in the cache.
 *
 * In the cache, builds/KEY/ belongs to one job: its flags, names and generated files. There each *.sources lists the
 * files that some run read. The hash of those files as they are now names a result: NAME.result, and NAME.out if
 * it built. The former is written last and holds a hash of both, so one that is damaged counts as absent. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_STORE_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_STORE_H

#include <time.h>

#include "harness/toolchain/run.h"

/* Sets the run's entry, from its command. */
void store_name_entry(struct run *run);
bool store_look_up(const struct run *run, struct compile_result *result);
/* Keeps the result's messages, and `output` unless that is NULL, for the sources that `list` names on its lines; and
 * completes the result. It is an error if one of them has changed since the build began. */
bool store_keep(const struct run *run, const char *output, const struct text *list, struct timespec began,
                struct compile_result *result, struct error *error);

#endif
