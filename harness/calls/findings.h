/* findings.h: the words, places and ids of what an op call shows. New strings go to the arena of the trial's report. */
#ifndef LLKFUZZ_HARNESS_CALLS_FINDINGS_H
#define LLKFUZZ_HARNESS_CALLS_FINDINGS_H

#include "harness/calls/trial.h"

/* `wrong` is executor.py's account, and the device is as the call left it. */
struct finding call_finding_of_wrong_result(struct call_trial *trial, const json_t *wrong, struct device *device);
struct finding call_finding_of_crash(struct call_trial *trial, const char *how);

/* Whether `known`, which has been shrunk, accounts for `finding`, on whichever chip. For a wrong result, that is if it
 * is in the same program, and its call has every trait that the other needs. */
bool call_finding_explains(const struct finding *known, const struct finding *finding);

/* Gives any finding the call, its traits, a case that replays it, and the plain script, which may be NULL. */
void call_finding_attach(struct finding *finding, const struct call_trial *trial, const char *script,
                         struct arena *arena);

/* As a finding's details list them. */
const char *call_finding_traits(const struct value *call, struct arena *arena);

#endif
