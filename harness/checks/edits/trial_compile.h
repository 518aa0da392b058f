/* trial_compile.h: compiles an edited kernel or header that no case has built. Its compile-time arguments and defines
 * are not known, so it is given stand-ins, and an error counts only if the base's version does not have it too. */
#ifndef LLKFUZZ_HARNESS_CHECKS_EDITS_TRIAL_COMPILE_H
#define LLKFUZZ_HARNESS_CHECKS_EDITS_TRIAL_COMPILE_H

#include "harness/session/session.h"

/* `*words` are the place and the compiler's words for the first such error, in the arena; or NULL. False if the
 * environment fails. Any host thread may call. */
bool trial_compile(const struct session *session, const char *file, enum chip chip, struct arena *arena,
                   const char **words, struct error *error);

#endif
