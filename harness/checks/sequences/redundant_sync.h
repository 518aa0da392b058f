/* redundant_sync.h: whether a tensix_sync or mop_sync, which blocks its RISC, is needed. A sample of the sequences that
 * reach each is run again without it, and then with a STALLWAIT in its place. A grade other than OK says that those
 * runs showed nothing new. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_REDUNDANT_SYNC_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_REDUNDANT_SYNC_H

#include "harness/checks/sequences/sequence_list.h"
#include "harness/checks/sequences/triage.h"

enum sync_grade { SYNC_UNTRIED, SYNC_OK, SYNC_OVER_SYNC, SYNC_REDUNDANT, SYNC_GRADE_COUNT };

/* A sequence has reached a sync of the library's. */
struct sync_use {
    uint32_t position, site_id;
};

/* Fill in the first three members, which it borrows. */
struct redundant_sync {
    struct sequence_triage *triage; /* of all the sequences, with a checker */
    const struct site_stats *site_stats;
    const struct sequence_list *list;
    struct sync_site {
        uint32_t *sequences; /* stb_ds array: the sample's positions in the list */
        uint32_t uses;
        enum sync_grade grade;
    } * sites; /* stb_ds array, by site id */
};

/* Grades each site that the stb_ds array `uses` has, and adds a note to the report for each that is not OK. */
void redundant_sync_judge(struct redundant_sync *redundant_sync, const struct sync_use *uses, struct report *report);
void redundant_sync_free(struct redundant_sync *redundant_sync);

const char *sync_grade_name(enum sync_grade grade);
/* "STALLWAIT(STALL_CFG | STALL_THCON, PACK)", for a site on the thread. */
const char *redundant_sync_replacement(enum thread thread, struct arena *arena);

#endif
