/* campaign.h: searches many programs, on several host threads. Every program is read and every kernel built before any
 * search starts, so that bad input is refused at once. Each task has its own result, and so nothing depends on the
 * number of jobs. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_CAMPAIGN_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_CAMPAIGN_H

#include "harness/checks/noc_sync/task.h"
#include "harness/debug/coverage.h"

/* Past this many different images a campaign is refused. */
enum { CAMPAIGN_IMAGES_MAX = 512 };

/* Kernels that have been built and loaded. After a campaign has failed it can only be freed. */
struct noc_image_cache;

struct noc_image_cache *noc_image_cache_new(void);
void noc_image_cache_free(struct noc_image_cache *work);
/* Adds every image, with what has run of it. */
void noc_image_cache_add_coverage(struct noc_image_cache *work, struct coverage *coverage);

struct noc_campaign {
    struct session *session;
    struct noc_task *tasks;
    size_t task_count;
    uint64_t budget;  /* for each task */
    bool audits;      /* fill in each task's audit */
    bool own_kernels; /* the kernels are llkfuzz's, so that one that does not build is a gap and not bad input */
    struct noc_image_cache *image_cache; /* to keep the images for later campaigns; may be NULL */
    void (*watch)(void *context, const struct noc_trial *trial); /* shown each trial; may be NULL */
    void *context;
    bool is_on_release; /* it only finds out which waived findings the pinned release has too */
};

bool noc_campaign_run(const struct noc_campaign *campaign, struct error *error);
/* Finds the mistakes in a written case, and its sizes past the limits, without building its kernels. */
bool noc_campaign_check_case(struct session *session, const struct node *root, struct error *error);

#endif
