/* check.h: leaked-state, reconfig-stall and cfg-word-overlap, which share their images and their runs. Each
 * function adds to the session's report what the selected ones find. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_CHECK_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_CHECK_H

#include "harness/session/session.h"

#define SEQUENCE_CHECKS (FROM(LEAKED_STATE) | FROM(RECONFIG_STALL) | FROM(CFG_WORD_OVERLAP))

/* On generated sequences. */
bool sequences_conform(struct session *session, unsigned chips, struct error *error);
/* On LLK cases, each of whose lists of ops is a sequence. */
bool sequences_run(struct session *session, const struct node *const *roots, size_t count, struct error *error);
/* On the cases or, with none, on generated sequences; and prints the rows. */
bool sequences_audit(struct session *session, const struct node *const *roots, size_t count, struct error *error);

#endif
