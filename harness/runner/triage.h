/* triage.h: the one path from violations to findings. Each violation is matched against the waivers first, so that an
 * old fault cannot absorb a new one. Those with the same cause and waiver form a group. The gravest and then plainest
 * case of a group is shrunk, without leaving its waiver, and becomes the finding.
 *
 * A triage belongs to one host thread at a time. It borrows the strings of its violations' causes. */
#ifndef LLKFUZZ_HARNESS_RUNNER_TRIAGE_H
#define LLKFUZZ_HARNESS_RUNNER_TRIAGE_H

#include "harness/runner/waiver_match.h"
#include "harness/session/session.h"

/* One op of a failing case. */
struct violation_op {
    const struct space *space;
    const struct config *config;
};

/* One thing that went wrong in one case. */
struct violation {
    enum check check;
    struct cause cause;
    unsigned rank;                  /* the higher is graver */
    const void *example;            /* the check's own record of the case, which is copied if it is chosen */
    const struct violation_op *ops; /* at least one. A waiver may hold any of them */
    unsigned op_count, op_at_fault;
    const struct violation *sources; /* others of the same run, whose waivers hold this one too */
    size_t source_count;
};

struct violation_group {
    enum check check;
    struct cause cause;
    struct cover *cover;        /* NULL if it is not waived */
    const struct cover *missed; /* if it is not: one that names the cause, and holds only other cases; or NULL */
    size_t cases;
    unsigned rank, weight; /* of the example */
    void *example;
    const struct op **ops; /* stb_ds array: those at fault */
    bool is_reported;
};

struct triage;

/* What a check tells triage about its cases. Each function is given the triage's `context`. */
struct triage_check {
    size_t example_bytes;
    size_t weighed_max; /* if weighing is slow: how many of a group's first cases are enough. 0 for all */
    const char *(*id)(void *context, const void *example, const struct cover *cover, bool misses_waiver,
                      struct arena *arena);
    /* Whether the pinned release fails this case too. It is asked only of a case that a pinned waiver holds. */
    bool (*fails_on_release)(void *context, const void *example, struct error *error);
    /* The lower is plainer. */
    unsigned (*weigh)(void *context, const void *example);
    /* Runs plainer cases than the group's example, and offers their violations to triage_adopt. */
    void (*shrink)(void *context, struct triage *triage, struct violation_group *group);
    /* Everything but the id, the waiver and the count of cases. */
    struct finding (*describe)(void *context, struct triage *triage, struct violation_group *group,
                               struct arena *arena);
    /* Adds the `where` of a cover that --suggest-waivers writes for the group. May be NULL. */
    void (*suggest_region)(void *context, const struct violation_group *group, struct text *text);
};

/* Fill in the first three members to have an empty one. */
struct triage {
    const struct session *session;
    const struct triage_check *check;
    void *context;
    struct violation_group *groups; /* stb_ds array, in order of first sight */
    bool fails;                     /* some group will be a failing finding */
    /* The rest is private. */
    struct cause_record *causes;
    struct error error;
    struct arena arena;
};

void triage_free(struct triage *triage);

/* Returns its group, which lasts until the next is added. */
struct violation_group *triage_add(struct triage *triage, const struct violation *violation);
/* Whether triage_add would put it in a group that there is already. */
bool triage_has_group(struct triage *triage, const struct violation *violation);
bool triage_has_cause(const struct triage *triage, const struct cause *cause);
/* Adds the groups of a triage of later cases. */
void triage_merge(struct triage *triage, const struct triage *later);
/* Makes the violation's case the group's example, if it belongs to the group and is as grave. */
bool triage_adopt(struct triage *triage, struct violation_group *group, const struct violation *violation);
/* Adds a finding for each group of a selected check that has had none. False if a waiver is bad, or if the environment
 * has failed. */
bool triage_report(struct triage *triage, bool shrinks, struct report *report, struct error *error);

/* For a check that words its finding while the run is at hand, and whose cases are no ops' configurations. Sets the
 * waiver, and returns its cover or NULL. Call it again if that is pinned and the release does not fail so: the finding
 * then gets another id and message, unless another waiver holds it. Only then is the arena needed. */
const struct cover *triage_finding(const struct session *session, struct finding *finding, bool fails_on_release,
                                   struct arena *arena);

#endif
