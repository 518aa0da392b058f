/* site_marks.h: the report's list of assert sites: whether each fired or was reached, and if not, why. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_SITE_MARKS_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_SITE_MARKS_H

#include "harness/checks/asserts/trial.h"
#include "harness/ops/chip_context.h"

/* Adds every site to the report, and returns a phrase that counts them. `marks` has one for each. */
const char *site_marks_report(const struct chip_context *chip_context, const struct site_mark *marks, bool every_op,
                              struct report *report);

#endif
