/* trial_log.h: every configuration that was tried on one op, what came of it, and which of them showed each cause. It
 * borrows the trial. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_TRIAL_LOG_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_TRIAL_LOG_H

#include "harness/checks/asserts/trial.h"

struct logged_case {
    struct config config;
    struct ruling ruling;
    unsigned fired;
    bool judged, silent_twin;
    bool misbehaved; /* it hung or did something undefined, of which only the gravest is told */
};

struct logged_cause {
    struct cause cause;
    struct assert_violation gravest;
    struct logged_member {
        size_t index; /* into `cases`, ascending */
        unsigned rank;
    } * members;
};

struct logged_gap {
    struct trial_gap trial_gap;
    size_t first, count;
};

/* The lists are stb_ds arrays. `struct trial_log trials = {trial}` is an empty one. */
struct trial_log {
    struct trial *trial;
    bool with_twins; /* a valid twin that fires becomes a case too */
    struct logged_case *cases;
    struct logged_cause *causes;
    struct logged_gap *trial_gaps;
    size_t standings[STANDING_INVALID + 1]; /* of the cases that were judged */
    size_t clean_count;                     /* valid ones that ran to their end */
    size_t cut_count;
};

void trial_log_free(struct trial_log *trials);
/* Runs the configuration. */
void trial_log_try(struct trial_log *trials, const struct config *config);

/* Whether the case would have been in the group, had the library misbehaved on it in the same way. */
bool trial_log_could_show(const struct trial_log *trials, const struct logged_cause *group,
                          const struct logged_case *tried);
/* For missing asserts: higher if no other thread catches it, and then by what happens. */
unsigned violation_rank(const struct assert_violation *violation);

#endif
