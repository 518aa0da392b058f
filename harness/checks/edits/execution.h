/* execution.h: whether a run executed a given place in the sources, from the lines that its images ran.
 *
 * A place counts with the innermost block round it that is a branch or calls something. Outside any branch, what leaves
 * no code of its own (a constant, a macro, a function that the compiler works out) counts as executed if an executed
 * place uses it. It borrows the session, which must have a coverage, and belongs to one host thread at a time. */
#ifndef LLKFUZZ_HARNESS_CHECKS_EDITS_EXECUTION_H
#define LLKFUZZ_HARNESS_CHECKS_EDITS_EXECUTION_H

#include "harness/session/session.h"
#include "harness/source/scanned_file.h"

struct execution;

struct execution *execution_new(const struct session *session);
void execution_free(struct execution *execution);

/* It lives as long as the execution. NULL if it cannot be read. */
const struct scanned_file *execution_file(struct execution *execution, const char *name);

/* What holds a place. */
struct surroundings {
    const char *name; /* the function, the macro, or what the line declares; NULL if there is none */
    bool is_function;
    unsigned line; /* of the block that stands for it, or its own */
};

/* `at` lies in the file's `code`. For a place between two lines, give the start of the later one and `is_between`. */
struct surroundings execution_surroundings(struct execution *execution, const struct scanned_file *file, const char *at,
                                           bool is_between);
/* Under an #if, only code from that branch shows that it was. */
bool execution_compiled(struct execution *execution, const struct scanned_file *file, const char *at);
/* `how` is some of LINE_RAN, any of which will do. */
bool execution_reached(struct execution *execution, const struct scanned_file *file, const char *at, bool is_between,
                       unsigned how);

/* Whether a function was called, directly or not, by an assert that was evaluated. */
bool execution_serves_assert(struct execution *execution, const char *function);
/* Likewise, for an op's own work, and not only for its configure, its init or its uninit. */
bool execution_serves_work(struct execution *execution, const char *function);

#endif
