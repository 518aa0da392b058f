/* campaign.h: the groups of tasks by which written, generated and fuzzed programs are checked. Every program is read
 * and every kernel built before any search starts, so that bad input is refused at once. Programs with a finding that a
 * pinned waiver holds then go through the same steps on the pinned release. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_CAMPAIGN_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_CAMPAIGN_H

#include "harness/checks/noc_sync/image_cache.h"
#include "harness/checks/noc_sync/task.h"
#include "harness/runner/runner.h"

/* Programs on one tree. */
struct noc_programs {
    struct noc_task *tasks; /* stb_ds array */
    /* The rest is private. */
    const struct session *session;
    struct noc_image_cache *image_cache;
    struct chip_facts facts[CHIP_COUNT];
    struct noc_build **
        *builds; /* for each task, an stb_ds array: that of each of its kernels, for each of its passes */
    struct noc_build **unbuilt;
};

/* The first member of its owner's struct, whose type has noc_task_groups. The owner fills in `programs.tasks`, at once
 * or in `generate`. */
struct noc_campaign {
    struct campaign campaign;
    uint64_t budget;  /* for each program */
    bool audits;      /* fill in each task's audit */
    bool own_kernels; /* the kernels are llkfuzz's, so that one that does not build is a gap and not bad input */
    /* These may be NULL. */
    bool (*generate)(struct noc_campaign *campaign, struct error *error);
    struct noc_image_cache *kept_images;                         /* borrowed, and kept from one campaign to the next */
    void (*watch)(void *context, const struct noc_trial *trial); /* shown each trial */
    void *context;
    struct noc_programs programs;
    /* The rest is private. */
    struct noc_programs release;
    size_t *held; /* stb_ds array: the position in `programs` of each of `release` */
    bool is_on_release;
};

enum { NOC_TASK_GROUP_COUNT = 6 };
extern const struct task_group noc_task_groups[NOC_TASK_GROUP_COUNT];

/* Before the programs are reported: holds their waived findings to the release, and adds to the coverage. */
void noc_campaign_conclude(struct noc_campaign *campaign);
/* Frees its members. */
void noc_campaign_free(struct noc_campaign *campaign);

#endif
