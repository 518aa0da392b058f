/* leftovers.h: the edits that the checks of `conform --changed` did not come to. An edit that nothing calls may still
 * fail to compile, and a pass says nothing else of it. */
#ifndef LLKFUZZ_HARNESS_IMPACT_LEFTOVERS_H
#define LLKFUZZ_HARNESS_IMPACT_LEFTOVERS_H

#include "harness/session.h"

/* After the checks. Compiles each such edit in some selected op's driver, with a gap if that fails, and names it in the
 * report. False if the environment fails. */
bool leftovers_settle(struct session *session, struct error *error);

#endif
