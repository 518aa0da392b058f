/* collect.h: a command's profiles. A chip's programs follow one another in one profile, as they would on a card. */
#ifndef LLKFUZZ_HARNESS_PROFILE_COLLECT_H
#define LLKFUZZ_HARNESS_PROFILE_COLLECT_H

#include "harness/session/session.h"

/* Of a case's combinations of params, only so many are profiled. */
enum { PROFILE_COMBINATIONS_MAX = 64 };

/* Adds what profile_take made of one program. */
void profile_collect(struct session *session, enum chip chip, const struct profile *part);
/* Adds each chip's files to the report, and prints where they are, with their warnings. The first chip's lie in the
 * output folder itself, and each other's in a folder of its name. */
void profile_report(struct session *session);
/* Fails if that would replace a card's own profile in the output folder. */
bool profile_check_folder(const char *folder, struct error *error);

#endif
