/* path.h: file names. Results go to the caller's arena. */
#ifndef LLKFUZZ_BASE_PATH_H
#define LLKFUZZ_BASE_PATH_H

#include "base/memory.h"

/* Drops "." and folds "..", without looking at the disk. */
char *path_tidy(struct arena *arena, const char *path);
/* The absolute path with no links in it; NULL if there is no such file. */
char *path_real(struct arena *arena, const char *path);
/* What follows `folder` in `path`, which is empty or starts with a slash; NULL if the path is not in the folder. Both
 * are tidy. */
const char *path_below(const char *path, const char *folder);
/* Where a shell would find the program, or NULL. `first`, unless it is NULL, is searched before $PATH. The path is
 * absolute, with its links left alone: they are what makes a virtual environment. */
const char *path_of_program(struct arena *arena, const char *name, const char *first);

#endif
