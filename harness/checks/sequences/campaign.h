/* campaign.h: what the campaigns of generated and of written sequences share. Each chip's images are built, and its
 * list of sequences is run in slices, on as many host threads as there are. A slice has a fixed length and results of
 * its own, which are merged in order, so nothing depends on the number of jobs. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_CAMPAIGN_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_CAMPAIGN_H

#include "harness/checks/sequences/redundant_sync.h"
#include "harness/runner/runner.h"

/* Of some sequences of one chip. */
struct sequence_results {
    struct sequence_triage triage;
    struct site_stats site_stats;
    struct sync_use *syncs; /* stb_ds array, in the order met */
};

struct sequence_results *sequence_results_new(const struct session *session);
void sequence_results_merge(struct sequence_results *results, const struct sequence_results *later);
/* It may be NULL. */
void sequence_results_free(struct sequence_results *results);

struct sequence_chip {
    struct sequence_images *image_set; /* borrowed; NULL if nothing runs on the chip */
    struct sequence_list list;
    struct sequence_results *results; /* of all that has been merged */
    struct redundant_sync redundant_sync;
    /* Each host thread needs a checker, and each checker but the first has a copy of the images. */
    pthread_mutex_t lock;
    struct sequence_checker **checkers, **idle; /* stb_ds arrays */
    bool has_first;
    struct call_stacks numbering;
};

struct sequence_slice {
    enum chip chip;
    size_t first, end; /* positions in the chip's list */
    struct sequence_results *results;
};

struct sequence_campaign {
    struct campaign campaign;
    struct sequence_chip chips[CHIP_COUNT];
    struct sequence_build *builds; /* stb_ds arrays */
    struct sequence_slice *slices;
};

/* The first two groups of tasks. */
bool sequence_campaign_plan_builds(struct campaign *campaign, struct error *error);
bool sequence_campaign_plan_release_builds(struct campaign *campaign, struct error *error);
bool sequence_campaign_build(struct campaign *campaign, struct task *task, struct error *error);

/* Adds slices for these positions of the chip's list, and a task for each, whose item is the slice's position. */
void sequence_campaign_add_slices(struct sequence_campaign *campaign, enum chip chip, const char *name, size_t first,
                                  size_t end);

/* Gives the results a checker, which is this host thread's until it is given back. */
bool sequence_chip_lend(struct sequence_chip *chip, struct sequence_results *results, struct error *error);
void sequence_chip_take_back(struct sequence_chip *chip, struct sequence_results *results);
/* Runs the sequence at this position of the list. */
enum audit_end sequence_chip_try(const struct sequence_chip *chip, size_t position, struct sequence_results *results);
/* With all results merged, and lent a checker: grades the guards that block a RISC. */
void sequence_chip_judge_syncs(struct sequence_chip *chip, struct report *report);

/* Adds the tables of the chips that have results to the session's report. */
void sequence_campaign_publish(struct sequence_campaign *campaign);
void sequence_campaign_add_coverage(const struct sequence_campaign *campaign);
/* Frees its members, but for the chips' own images. */
void sequence_campaign_free(struct sequence_campaign *campaign);

#endif
