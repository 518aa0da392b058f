/* read.h: reads profile_log_device.csv, in any of the layouts that Tenstorrent's profiler has had, by the names of its
 * columns. */
#ifndef LLKFUZZ_REPORTS_PROFILE_READ_H
#define LLKFUZZ_REPORTS_PROFILE_READ_H

#include "reports/profile/profile.h"

#define PROFILE_FILE_BYTES_MAX ((size_t)2 << 30)
/* A further field of the first line, in the files that llkfuzz writes. */
#define PROFILE_MODELLED_FIELD "Time: modelled by llkfuzz"

/* Adds the file's markers to an empty profile. Free that even if this fails. */
bool profile_read(const char *path, struct profile *profile, struct error *error);

#endif
