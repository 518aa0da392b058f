/* process.h: child programs, started without a shell. A child has its own process group and no input, and never
 * outlives the call: an interrupt (base/interrupt.h) ends the whole group. Any host thread may call. */
#ifndef LLKFUZZ_BASE_PROCESS_H
#define LLKFUZZ_BASE_PROCESS_H

#include "base/text.h"

enum { PROCESS_CRASHED = 256 };
enum { PROCESS_OUTPUT_BYTES_MAX = 64 << 20 }; /* what a child prints beyond this is dropped */

struct process_request {
    const char *const *argv;        /* ended by NULL; the first is looked up in $PATH unless it has a slash */
    const char *folder;             /* to run in; NULL for ours */
    const char *const *environment; /* NAME=VALUE, ended by NULL; NULL for ours */
    bool drops_errors;              /* what it prints on its standard error is thrown away */
    /* Files and folders, ended by NULL. If process_can_confine, the child and its own children can read and run nothing
     * else. NULL for no limit. */
    const char *const *readable;
    bool may_crash; /* a fault or an abort of its own is then no error, and gives PROCESS_CRASHED as its status */
};

/* Whether this Linux has Landlock. */
bool process_can_confine(void);

/* Runs the child to its end, and replaces `output` with what it printed on both streams. `status` is its exit status.
 * False if it could not start, if a signal ended it, or if the user interrupted. */
bool process_run(const struct process_request *request, struct text *output, int *status, struct error *error);

#endif
