/* suggestions.h: --suggest-waivers, which writes a waiver for each finding that has none. */
#ifndef LLKFUZZ_HARNESS_SESSION_SUGGESTIONS_H
#define LLKFUZZ_HARNESS_SESSION_SUGGESTIONS_H

#include "harness/session/session.h"

/* Fails if there is a file there, with anything in it. */
bool suggestions_check_path(const char *path, struct error *error);
/* From the finished report. A finding for which its check has suggested no cover gets one by its id. */
bool suggestions_write(const struct session *session, struct error *error);

#endif
