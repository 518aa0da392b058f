/* files.h: whole files and folders. A write is atomic: a reader, or an interrupted run, sees the old file or the
 * new one. */
#ifndef LLKFUZZ_BASE_FILES_H
#define LLKFUZZ_BASE_FILES_H

#include <stdint.h>

#include "base/text.h"

/* Replaces the contents of `into`. A file of more than `size_max_bytes` is an error. */
bool file_read(const char *path, size_t size_max_bytes, struct text *into, struct error *error);
/* Makes the folders above `path` too. A device or a pipe is written to, and not replaced. */
bool file_write(const char *path, const void *bytes, size_t size, struct error *error);
/* Of the contents, and not for security. 0 for a file that cannot be read. */
uint64_t file_hash(const char *path, uint64_t seed);
bool file_exists(const char *path);
bool folder_exists(const char *path);
/* Makes the folders above `path` too. An existing folder is no error. */
bool folder_make(const char *path, struct error *error);
/* Removes `path` and all below it, following no links. What cannot be removed stays. */
void folder_remove(const char *path);

#endif
