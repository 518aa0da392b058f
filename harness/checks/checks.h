/* checks.h: the checks that this version offers, and on which chips. `conform`, `run` and `audit` go through its one
 * table. */
#ifndef LLKFUZZ_HARNESS_CHECKS_CHECKS_H
#define LLKFUZZ_HARNESS_CHECKS_CHECKS_H

#include "harness/checks/case_files.h"
#include "harness/session/session.h"

/* Fails if an --only pattern names nothing. It needs no tree, so that a typing mistake is refused at once. */
bool checks_validate_selection(const struct session_options *options, struct error *error);
/* Runs the selected checks on the selected chips. One that is not offered is a gap, tolerated unless it was named. */
bool checks_conform(struct session *session, struct error *error);

/* Runs the selected checks on each case that they apply to. */
bool checks_run(struct session *session, const struct case_files *files, struct error *error);
/* The one check that is selected, with its rows: on the cases or, with none, on generated ones. */
bool checks_audit(struct session *session, const struct node *const *roots, size_t count, struct error *error);

#endif
