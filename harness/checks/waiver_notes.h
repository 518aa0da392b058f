/* waiver_notes.h: tells of covers that have outlived their fault, or that hold more than it. */
#ifndef LLKFUZZ_HARNESS_CHECKS_WAIVER_NOTES_H
#define LLKFUZZ_HARNESS_CHECKS_WAIVER_NOTES_H

#include "harness/session/session.h"

/* After `conform`, of the covers that the selected checks and ops put to the test. After written cases, of every cover
 * in a file that the user named. */
void waiver_notes_add(struct session *session, bool after_conform);

#endif
