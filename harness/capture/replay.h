/* replay.h: a capture as a case. Its file has `arch`; `capture`, the folder of the recording; and, if not all of them
 * are to run, `launches`. A capture outside the file's own folder is opened only if the file has its `digest`. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_REPLAY_H
#define LLKFUZZ_HARNESS_CAPTURE_REPLAY_H

#include "harness/runner/runner.h"
#include "reports/noc_audit.h"

/* Appends a campaign to the stb_ds array, even if it fails. `audits` is NULL, or has one for each chip. */
bool capture_plan_replay(struct session *session, const struct node *root, struct noc_audit *audits,
                         struct campaign ***campaigns, struct error *error);

#endif
