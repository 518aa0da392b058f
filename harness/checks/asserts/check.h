/* check.h: the `asserts` check, as the commands call it. Each adds runs, findings and gaps to the session's
 * report. False means bad input, a failed environment or an interruption. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_CHECK_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_CHECK_H

#include "harness/session/session.h"

/* The generated configurations of the ops that --only selects. */
bool asserts_conform(struct session *session, unsigned chips, struct error *error);
/* LLK case files, already parsed. All are checked for mistakes before any is run. */
bool asserts_run(struct session *session, const struct node *const *roots, size_t count, struct error *error);
/* A case with `tours`. */
bool asserts_run_tours(struct session *session, const struct node *root, struct error *error);
/* The tours and then the ops, which --only picks among; NULL past the last. */
const char *asserts_name_at(size_t index, unsigned *chips);

#endif
