/* release_trial.h: the same op on the pinned release, to tell whether a waived case fails there too. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_RELEASE_TRIAL_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_RELEASE_TRIAL_H

#include "harness/checks/asserts/trial.h"

/* Gives the trial its `release`, unless it has one or its images are the release's own. */
bool release_trial_open(struct trial *trial, struct error *error);
void release_trial_free(struct release_trial *release);
/* NULL for no `release`. */
struct op_runner *release_trial_runner(const struct release_trial *release);
/* True for a trial that has no `release`. */
bool release_trial_shows(const struct trial *trial, const struct config *config, const struct cause *cause);

#endif
