/* redundant_sync.h: whether a guard that blocks its RISC is needed. Each such site's sequences are run again without
 * it, and then with a STALLWAIT in its place; a verdict other than OK says that those runs showed nothing new. It
 * borrows the harvest. `struct redundant_sync redundant_sync = {triage}` has seen no sequence. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_REDUNDANT_SYNC_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_REDUNDANT_SYNC_H

#include "harness/checks/sequences/triage.h"

enum sync_grade { SYNC_UNTRIED, SYNC_OK, SYNC_OVER_SYNC, SYNC_REDUNDANT, SYNC_GRADE_COUNT };

struct redundant_sync {
    struct sequence_triage *triage;
    struct sequence *sample; /* stb_ds arrays */
    struct sync_site {
        uint32_t *sequences; /* positions in the sample */
        uint32_t violations;
        bool can_be_judged;
        enum sync_grade grade;
    } * sites; /* by site id */
};

/* After each sequence that the harvest has tried to its end. */
void redundant_sync_note(struct redundant_sync *redundant_sync, const struct sequence *sequence);
/* Grades each site, and adds a note to the report for each that is not OK. */
void redundant_sync_judge(struct redundant_sync *redundant_sync, struct report *report);
void redundant_sync_free(struct redundant_sync *redundant_sync);

const char *sync_grade_name(enum sync_grade grade);
/* "STALLWAIT(STALL_CFG | STALL_THCON, PACK)", for a site on the thread. */
const char *redundant_sync_replacement(enum thread thread, struct arena *arena);

#endif
