/* overstrict_asserts.h: notes for the library's maintainers, on asserts that refuse configurations which would have
 * worked. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_OVERSTRICT_ASSERTS_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_OVERSTRICT_ASSERTS_H

#include "harness/checks/asserts/trial_log.h"

/* Steps over the asserts in a sample of each class of refused case, and adds a note for a class in which every tile is
 * then right. */
void overstrict_asserts_report(const struct trial_log *trials, struct report *report);

#endif
