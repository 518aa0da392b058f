/* tally.h: every configuration tried on one rig, with its symptoms grouped by cause. It borrows the trial. */
#ifndef LLKFUZZ_HARNESS_ASSERTS_TALLY_H
#define LLKFUZZ_HARNESS_ASSERTS_TALLY_H

#include "harness/asserts/trial.h"

struct tally_case {
    struct config config;
    struct ruling ruling;
    unsigned fired;
    bool judged, silent_twin;
    bool misbehaved; /* it hung or did something undefined, of which only the gravest is told */
};

struct tally_group {
    struct cause cause;
    struct symptom gravest;
    struct tally_member {
        size_t index; /* into `cases`, ascending */
        unsigned rank;
    } * members;
};

struct tally_obstacle {
    struct obstacle obstacle;
    size_t first, count;
};

/* The lists are stb_ds arrays. `struct tally tally = {trial}` is an empty one. */
struct tally {
    struct trial *trial;
    bool with_twins; /* a valid twin that fires becomes a case too */
    struct tally_case *cases;
    struct tally_group *groups;
    struct tally_obstacle *obstacles;
    size_t standings[STANDING_INVALID + 1]; /* of the cases that were judged */
    size_t clean_count;                     /* valid ones that ran to their end */
    size_t cut_count;
};

void tally_free(struct tally *tally);
/* Runs the configuration. */
void tally_try(struct tally *tally, const struct config *config);

/* Whether the case would have been in the group, had the library misbehaved on it in the same way. */
bool tally_could_show(const struct tally *tally, const struct tally_group *group, const struct tally_case *tried);
/* For missing asserts: higher if no other thread catches it, and then by what happens. */
unsigned symptom_rank(const struct symptom *symptom);

#endif
