/* describe.h: violations and gaps as a person reads them. All strings go into the caller's arena. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_DESCRIBE_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_DESCRIBE_H

#include "harness/checks/asserts/trial_log.h"

/* The id of the cause's finding. */
const char *describe_assert_id(enum check check, const struct cause *cause, const char *suffix, struct arena *arena);
/* Everything but the id, the waiver and the count of cases. `config` must show the violation. */
struct finding describe_assert_finding(struct trial *trial, const struct assert_violation *violation,
                                       const struct config *config, struct arena *arena);
struct report_gap describe_assert_gap(const struct trial_log *trials, const struct logged_gap *trial_gap,
                                      struct arena *arena);

#endif
