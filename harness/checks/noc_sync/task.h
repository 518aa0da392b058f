/* task.h: the search of one program on one chip, and what it yields: findings, gaps, audit rows, prints and a profile.
 * A task owns its results, and touches the session only when it is reported, so tasks can run side by side. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_TASK_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_TASK_H

#include "harness/checks/noc_sync/audit.h"
#include "harness/checks/noc_sync/findings.h"
#include "harness/session/session.h"

struct noc_task {
    const struct program_case *source; /* borrowed */
    size_t combination;
    enum chip chip;   /* one that has a grid */
    const char *name; /* for its gaps */
    bool quiet;       /* only the verdicts are wanted, and no findings */
    /* The results. Free them with noc_task_free. */
    bool untouched; /* by --changed, and so not searched */
    bool watched;   /* it has a compute kernel, which was held to compute_watch.h's rules */
    struct search_result result;
    const char *limit; /* what the sanitizer could not check of it, for a reason that the manual states; or NULL */
    unsigned verdicts; /* the set of those found */
    bool fails;        /* one is an error that is neither waived nor in the baseline */
    struct finding_origin {
        bool is_pinned;  /* its waiver is */
        bool is_at_once; /* the first schedule showed it */
    } * origins;         /* stb_ds array, in step with its findings */
    struct report part;  /* its findings and gaps */
    struct noc_audit audit;
    struct text printed;    /* by its kernels, in one schedule */
    struct profile profile; /* with --profile: of its first schedule with a trouble, or else of its first */
};

/* A program that is ready for the machine, and how to search it. All is borrowed. */
struct noc_loaded {
    const struct program *program;
    struct kernel_image *const *images;
    const struct noc_setup *setup;
    const struct node *schedule; /* a reproducer's, or NULL */
    uint64_t budget;
    bool audits, profiles;
    bool asserts_only;    /* the images have asserts on, which hide other faults */
    bool once;            /* as in search_options */
    bool knows_all;       /* no error counts as new */
    bool watches_compute; /* its first schedule is also held to compute_watch.h's rules */
    bool keep_going;      /* after a new error too */
    bool holds_back; /* a WRONG-RESULT may yet be dropped, so it must not pass for the reason why a search has ended */
    void (*visit)(void *context, const struct noc_trial *trial); /* may be NULL */
    void *context;
};

/* Adds to the task's results. Its `source` may be NULL. */
bool noc_task_search(struct noc_task *task, const struct session *session, const struct noc_loaded *loaded,
                     struct error *error);
/* Sets the finding's waiver, if it has one, and adds it unless the task has it already. */
void noc_task_add_finding(struct noc_task *task, const struct session *session, struct finding *finding,
                          bool is_at_once);
/* Adds the task's findings and its gaps to the session's report. */
void noc_task_report(struct noc_task *task, struct session *session);
/* As pinned_release_unlike for the image's files, if a pinned waiver holds one of the task's findings; else NULL. */
const struct session *noc_task_needs_release(const struct noc_task *task, const struct session *session,
                                             const struct kernel_recipe *recipe);
/* `release` is the same task on the pinned release. A finding that it lacks, or has only in rarer schedules, is a new
 * one. */
void noc_task_hold_to(struct noc_task *task, const struct session *session, const struct noc_task *release);
/* Adds what has run of the image. */
void noc_add_coverage(struct coverage *coverage, const struct kernel_image *image, bool has_asserts);
void noc_task_add_gap(struct noc_task *task, const char *why);
/* Other than a stated limit of llkfuzz. */
bool noc_task_has_gap(const struct noc_task *task);
void noc_task_free(struct noc_task *task);

#endif
