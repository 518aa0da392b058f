/* check.h: op calls as cases: those that a user has written or a fuzz job has left, and with --changed those of the
 * shipped corpus that launch an edited kernel. */
#ifndef LLKFUZZ_HARNESS_CALLS_CHECK_H
#define LLKFUZZ_HARNESS_CALLS_CHECK_H

#include "harness/calls/call_file.h"
#include "harness/checks/noc_sync/audit.h"
#include "harness/runner/runner.h"

bool calls_plan_written(struct session *session, const struct node *const *roots, size_t count,
                        struct campaign ***campaigns, struct error *error);

/* The shipped corpus, if `folder` is NULL. `audits` is NULL, or has one for each chip. Plans nothing if no call
 * launches an edited file. */
bool calls_plan_changed(struct session *session, const char *folder, struct noc_audit *audits,
                        struct campaign ***campaigns, struct error *error);

/* Appends to an stb_ds array. */
bool calls_read_shipped(struct arena *arena, struct listed_call **calls, struct error *error);
bool call_launches_change(const struct listed_call *call, const struct session *session);

#endif
