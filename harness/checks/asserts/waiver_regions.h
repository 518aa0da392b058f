/* waiver_regions.h: holds the `where` of waivers against the configurations that were tried, and works one out for a
 * new waiver. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_WAIVER_REGIONS_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_WAIVER_REGIONS_H

#include "harness/checks/asserts/trial_log.h"

/* Notes in each cover whether it holds a case that fails, and whether it holds one that does not. */
bool waiver_regions_audit(const struct trial_log *trials, struct error *error);
/* Adds the lines of a `where`: for a plan, the region in which the cause shows; for a written case, just the
 * configurations that showed it. */
void waiver_regions_suggest(const struct trial_log *trials, const struct cause *cause, bool is_written,
                            struct text *text);

#endif
