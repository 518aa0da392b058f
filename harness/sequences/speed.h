/* speed.h: whether a guard that blocks its RISC is needed. Each such site's sequences are run again without it, and
 * then with a STALLWAIT in its place; a verdict other than OK says that those runs showed nothing new. It borrows the
 * harvest. `struct speed speed = {harvest}` has seen no sequence. */
#ifndef LLKFUZZ_HARNESS_SEQUENCES_SPEED_H
#define LLKFUZZ_HARNESS_SEQUENCES_SPEED_H

#include "harness/sequences/harvest.h"

enum speed_grade { SPEED_UNTRIED, SPEED_OK, SPEED_OVER_SYNC, SPEED_REDUNDANT, SPEED_GRADE_COUNT };

struct speed {
    struct harvest *harvest;
    struct sequence *sample; /* stb_ds arrays */
    struct speed_site {
        uint32_t *sequences; /* positions in the sample */
        uint32_t sightings;
        bool can_be_judged;
        enum speed_grade grade;
    } * sites; /* by site id */
};

/* After each sequence that the harvest has tried to its end. */
void speed_note(struct speed *speed, const struct sequence *sequence);
/* Grades each site, and adds a note to the report for each that is not OK. */
void speed_judge(struct speed *speed, struct report *report);
void speed_free(struct speed *speed);

const char *speed_grade_name(enum speed_grade grade);
/* "STALLWAIT(STALL_CFG | STALL_THCON, PACK)", for a site on the thread. */
const char *speed_replacement(enum thread thread, struct arena *arena);

#endif
