/* triage.h: every configuration tried on one rig, with its symptoms grouped by cause. It borrows the trial. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_TRIAGE_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_TRIAGE_H

#include "harness/checks/asserts/trial.h"

struct assert_triage_case {
    struct config config;
    struct ruling ruling;
    unsigned fired;
    bool judged, silent_twin;
    bool misbehaved; /* it hung or did something undefined, of which only the gravest is told */
};

struct assert_triage_group {
    struct cause cause;
    struct assert_violation gravest;
    struct assert_triage_member {
        size_t index; /* into `cases`, ascending */
        unsigned rank;
    } * members;
};

struct assert_triage_gap {
    struct trial_gap trial_gap;
    size_t first, count;
};

/* The lists are stb_ds arrays. `struct assert_triage triage = {trial}` is an empty one. */
struct assert_triage {
    struct trial *trial;
    bool with_twins; /* a valid twin that fires becomes a case too */
    struct assert_triage_case *cases;
    struct assert_triage_group *groups;
    struct assert_triage_gap *trial_gaps;
    size_t standings[STANDING_INVALID + 1]; /* of the cases that were judged */
    size_t clean_count;                     /* valid ones that ran to their end */
    size_t cut_count;
};

void assert_triage_free(struct assert_triage *triage);
/* Runs the configuration. */
void assert_triage_try(struct assert_triage *triage, const struct config *config);

/* Whether the case would have been in the group, had the library misbehaved on it in the same way. */
bool assert_triage_could_show(const struct assert_triage *triage, const struct assert_triage_group *group,
                              const struct assert_triage_case *tried);
/* For missing asserts: higher if no other thread catches it, and then by what happens. */
unsigned violation_rank(const struct assert_violation *violation);

#endif
