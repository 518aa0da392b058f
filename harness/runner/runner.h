/* runner.h: runs the work of every check on --jobs host threads, so that the report does not depend on how many.
 *
 * A check's work for one command is a campaign. A campaign goes through groups of independent tasks, such as building
 * and then running, and plans each group when the one before has ended. All campaigns share the threads: a later one's
 * tasks fill the time that an earlier one leaves. Campaigns are reported one at a time, in the order given. */
#ifndef LLKFUZZ_HARNESS_RUNNER_RUNNER_H
#define LLKFUZZ_HARNESS_RUNNER_RUNNER_H

#include "harness/session/session.h"

/* A task changes only what is its own. */
struct task {
    enum chip chip;
    const char *name; /* for the status line */
    size_t item;      /* which of its campaign's things it works on */
    /* The results. */
    struct report report;
    bool fails;     /* set it for a failing finding that is not in `report` yet */
    double seconds; /* its share of the time that passed */
};

struct campaign;

struct task_group {
    const char *doing; /* "asserts", "noc-sync: building" */
    /* Calls campaign_add_task for each task, if there are any. */
    bool (*plan)(struct campaign *campaign, struct error *error);
    bool (*run)(struct campaign *campaign, struct task *task, struct error *error);
};

struct campaign_type {
    const struct task_group *groups;
    size_t group_count;
    /* Adds to the session's report. No other function of a campaign's may. */
    bool (*report)(struct campaign *campaign, struct error *error);
    void (*free)(struct campaign *campaign);
};

/* The first member of a check's own struct. */
struct campaign {
    const struct campaign_type *type;
    struct session *session;
    unsigned checks, chips; /* the sets that it stands for, if --fail-fast cuts it short */
    /* The rest is the runner's. */
    struct task *tasks; /* stb_ds array: those of the group under way */
    /* Likewise, those of the latest group that had any. --fail-fast keeps them only up to the first that fails. */
    struct task *ended;
    bool has_failed;            /* with --fail-fast: one of its tasks has, so the later groups should only conclude */
    double seconds[CHIP_COUNT]; /* of all its tasks so far */
};

void campaign_add_task(struct campaign *campaign, enum chip chip, const char *name, size_t item);
/* How many threads each task of the group under way may use for its own builds. */
unsigned campaign_jobs_each(const struct campaign *campaign);

/* Whether --arch, --only and --shard give this run the op, or the generated program, of that name on that chip. `chips`
 * are those that have it. */
bool runner_selects(const struct session *session, enum chip chip, const char *name, unsigned chips);
/* Whether a unit of work with this name falls to this shard. Every unit falls to exactly one. */
bool runner_in_shard(const struct session *session, enum chip chip, const char *name);
/* Whether --fail-fast was given, and the session's report has a finding that fails. */
bool runner_has_stopped(const struct session *session);

/* Runs and reports the campaigns, and frees them. With an error in several, it gives that of the earliest task. */
bool runner_run(struct campaign *const *campaigns, size_t count, unsigned jobs, struct error *error);
/* For campaigns that are not to be run after all. */
void runner_discard(struct campaign *const *campaigns, size_t count);

/* Adds the run of one case file on one chip, with the verdict and the gravest finding of `part`, and then `part`
 * itself, to the session's report. Frees `part`. */
void runner_report_case(struct session *session, struct report *part, struct report_run run);

#endif
