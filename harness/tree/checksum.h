/* checksum.h: tells whether a download that was unpacked in the cache is still as it was. Its files are read again only
 * if one of them, or a folder, is newer than the checksum. */
#ifndef LLKFUZZ_HARNESS_TREE_CHECKSUM_H
#define LLKFUZZ_HARNESS_TREE_CHECKSUM_H

#include "base/error.h"

/* Keeps, in `folder`, a checksum of all that lies below it. */
bool checksum_keep(const char *folder, struct error *error);
/* A folder that has none is given one. */
bool checksum_holds(const char *folder);

#endif
