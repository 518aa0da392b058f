/* campaign.h: searches many programs, on several host threads. Every program is read and every kernel built before any
 * search starts, so that bad input is refused at once. Each task has its own result, and so nothing depends on the
 * number of jobs. */
#ifndef LLKFUZZ_HARNESS_NOC_CAMPAIGN_H
#define LLKFUZZ_HARNESS_NOC_CAMPAIGN_H

#include "harness/debug/coverage.h"
#include "harness/noc/audit.h"
#include "harness/noc/findings.h"
#include "harness/session.h"

/* Past this many different images a campaign is refused. */
enum { CAMPAIGN_IMAGES_MAX = 512 };

struct noc_task {
    const struct program_case *source; /* borrowed */
    size_t combination;
    enum chip chip;   /* one that has a grid */
    const char *name; /* for its gaps */
    bool quiet;       /* only the verdicts are wanted, and no findings */
    /* The results. Free them with noc_task_free. */
    bool untouched; /* by --changed, and so not searched */
    struct search_result result;
    unsigned verdicts;  /* the set of those found */
    struct report part; /* its findings and gaps */
    struct noc_audit audit;
    struct text printed;    /* by its kernels, in one schedule */
    struct profile profile; /* with --profile: of its first schedule with a trouble, or else of its first */
};

/* Kernels that have been built and loaded. After a campaign has failed it can only be freed. */
struct noc_workshop;

struct noc_workshop *noc_workshop_new(void);
void noc_workshop_free(struct noc_workshop *work);
/* Adds every image, with what has run of it. */
void noc_workshop_cover(struct noc_workshop *work, struct coverage *coverage);

struct noc_campaign {
    struct session *session;
    struct noc_task *tasks;
    size_t task_count;
    uint64_t budget;  /* for each task */
    bool audits;      /* fill in each task's audit */
    bool own_kernels; /* the kernels are llkfuzz's, so that one that does not build is a gap and not bad input */
    struct noc_workshop *workshop; /* to keep the images for later campaigns; may be NULL */
    void (*watch)(void *context, const struct noc_trial *trial); /* shown each trial; may be NULL */
    void *context;
};

/* A program that is ready for the machine, and how to search it. All is borrowed. */
struct noc_loaded {
    const struct program *program;
    struct kernel_image *const *images;
    const struct noc_setup *setup;
    const struct node *schedule; /* a reproducer's, or NULL */
    uint64_t budget;
    bool audits, profiles;
    bool asserts_only;     /* the images have asserts on, which hide other faults */
    bool once, keep_going; /* as in search_options */
    void (*visit)(void *context, const struct noc_trial *trial); /* may be NULL */
    void *context;
};

/* Adds to the task's results. Its `source` may be NULL. */
bool noc_task_search(struct noc_task *task, const struct session *session, const struct noc_loaded *loaded,
                     struct error *error);

bool noc_campaign_run(const struct noc_campaign *campaign, struct error *error);
/* Adds the task's findings, with their waivers, and its gaps to the session's report. */
void noc_task_report(struct noc_task *task, struct session *session);
/* Other than a stated limit of llkfuzz. */
bool noc_task_has_gap(const struct noc_task *task);
void noc_task_free(struct noc_task *task);

#endif
