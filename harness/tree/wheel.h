/* wheel.h: unpacks the chosen files of a Python package. It writes only plain files, only below the destination, and
 * only so much. The caller owns the destination, and removes it on failure. */
#ifndef LLKFUZZ_HARNESS_TREE_WHEEL_H
#define LLKFUZZ_HARNESS_TREE_WHEEL_H

#include "base/error.h"

enum { WHEEL_FILE_BYTES_MAX = 64 << 20, WHEEL_UNPACKED_BYTES_MAX = 1 << 30 };

struct wheel_rule {
    const char *pattern; /* for fnmatch */
    enum {
        WHEEL_SKIP,
        WHEEL_FILE,
        WHEEL_PROGRAM, /* it can be run, and may pass the limit for one file */
    } action;
};

/* The first rule that matches a name decides. The last must match all. */
bool wheel_unpack(const char *wheel, const struct wheel_rule *rules, const char *destination, struct error *error);

#endif
