/* leniency.h: notes for the library's maintainers, on asserts that refuse configurations which would have worked. */
#ifndef LLKFUZZ_HARNESS_ASSERTS_LENIENCY_H
#define LLKFUZZ_HARNESS_ASSERTS_LENIENCY_H

#include "harness/asserts/tally.h"

/* Steps over the asserts in a sample of each class of refused case, and adds a note for a class in which every tile is
 * then right. */
void leniency_report(const struct tally *tally, struct report *report);

#endif
