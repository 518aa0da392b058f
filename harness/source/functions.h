/* functions.h: the functions that a library's headers define, found by reading them: every branch of an #if counts.
 * An index owns the strings that it hands out, and belongs to one host thread at a time. */
#ifndef LLKFUZZ_HARNESS_SOURCE_FUNCTIONS_H
#define LLKFUZZ_HARNESS_SOURCE_FUNCTIONS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/place.h"

struct functions;

/* Reads each *.h below `folders`, which are relative to `root` and may be NULL. It takes the folders in turn, and in
 * each the files by name and then the subfolders. A file that cannot be read defines nothing. */
struct functions *functions_read(const char *root, const char *const *folders, size_t count);
void functions_free(struct functions *functions);

/* The first definition of `name` that has `parameter` among its parameters or template parameters; NULL means any. */
bool functions_find(struct functions *functions, const char *name, const char *parameter, struct place *place);

#endif
