/* check.h: the `asserts` check: the library's asserts must fire on exactly the configurations that the reference rules
 * call invalid. Each function appends a campaign to the stb_ds array, even if it fails. False means bad input or a
 * failed environment. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_CHECK_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_CHECK_H

#include "harness/runner/runner.h"

/* The generated configurations of the ops that --only selects. */
bool asserts_plan_generated(struct session *session, unsigned chips, struct campaign ***campaigns, struct error *error);
/* LLK case files, already parsed. */
bool asserts_plan_written(struct session *session, const struct node *const *roots, size_t count,
                          struct campaign ***campaigns, struct error *error);
/* Cases with `tours`. */
bool asserts_plan_tours(struct session *session, const struct node *const *roots, size_t count,
                        struct campaign ***campaigns, struct error *error);
/* The tours and then the ops, which --only picks among; NULL past the last. */
const char *asserts_name_at(size_t index, unsigned *chips);

#endif
