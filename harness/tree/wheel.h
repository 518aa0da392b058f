/* wheel.h: unpacks the sources in a ttnn package. It writes only plain files, only below the destination, and only
 * so much. The caller owns the destination, and removes it on failure. */
#ifndef LLKFUZZ_HARNESS_TREE_WHEEL_H
#define LLKFUZZ_HARNESS_TREE_WHEEL_H

#include "base/error.h"

enum { WHEEL_FILE_BYTES_MAX = 64 << 20, WHEEL_UNPACKED_BYTES_MAX = 1 << 30 };

bool wheel_unpack(const char *wheel, const char *destination, struct error *error);

#endif
