/* triage.h: a fired assert as text, with the headings and the frame lines of Tenstorrent's tt-triage, so that its
 * users find what they know. It keeps nothing. */
#ifndef LLKFUZZ_REPORTS_TRIAGE_H
#define LLKFUZZ_REPORTS_TRIAGE_H

#include "base/text.h"
#include "base/triage.h"

/* Adds whole lines to `text`. */
void triage_format(const struct triage *triage, struct text *text);

#endif
