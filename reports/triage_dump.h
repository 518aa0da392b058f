/* triage_dump.h: a fired assert as text, with the headings and the frame lines of Tenstorrent's tt-triage, so that its
 * users find what they know. It keeps nothing. */
#ifndef LLKFUZZ_REPORTS_TRIAGE_DUMP_H
#define LLKFUZZ_REPORTS_TRIAGE_DUMP_H

#include "base/text.h"
#include "base/triage_dump.h"

/* Adds whole lines to `text`. */
void triage_dump_format(const struct triage_dump *triage_dump, struct text *text);

#endif
