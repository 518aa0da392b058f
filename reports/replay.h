/* replay.h: the command that shows a finding again, ready to be pasted into a shell. */
#ifndef LLKFUZZ_REPORTS_REPLAY_H
#define LLKFUZZ_REPORTS_REPLAY_H

#include "base/text.h"
#include "reports/report.h"

/* `folder` holds the report; NULL stands for the current folder. The command fails for as long as the fault is there,
 * and writes its own report to replay/ in that folder. */
void replay_format(const struct report *report, const struct finding *finding, const char *folder, struct text *text);

#endif
