/* path.h: file names as text, without looking at the disk. Results go to the caller's arena. */
#ifndef LLKFUZZ_BASE_PATH_H
#define LLKFUZZ_BASE_PATH_H

#include "base/memory.h"

/* Drops "." and folds "..". */
char *path_tidy(struct arena *arena, const char *path);

#endif
