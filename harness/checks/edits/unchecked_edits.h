/* unchecked_edits.h: with --changed, the edits that no case executed, or whose effect no check judged. A pass would say
 * nothing of them, so each is a gap. */
#ifndef LLKFUZZ_HARNESS_CHECKS_EDITS_UNCHECKED_EDITS_H
#define LLKFUZZ_HARNESS_CHECKS_EDITS_UNCHECKED_EDITS_H

#include "harness/session/session.h"

/* After the checks. It also compiles each such file that they did not. False if the environment fails. */
bool unchecked_edits_report(struct session *session, struct error *error);

#endif
