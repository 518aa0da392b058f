/* headers.h: the functions that a chip's SFPU headers define, and which of them ran in a case that was judged.
 * Experimental headers do not count. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SFPU_HEADERS_H
#define LLKFUZZ_HARNESS_CHECKS_SFPU_HEADERS_H

#include "harness/session/session.h"

/* Adds a table of those that did not, and a gap that counts them. */
void sfpu_headers_report(const struct tree *tree, enum chip chip, struct coverage *judged, struct report *report);

#endif
