/* generated.h: the checks on generated sequences. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_GENERATED_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_GENERATED_H

#include "harness/session/session.h"

/* An audit prints its rows too. */
bool generated_check(struct session *session, unsigned chips, bool is_audit, struct error *error);

#endif
