/* sequence_checker.h: runs one sequence of ops, and judges it for leaked state, missing stalls and overlapping writes
 * of config. It borrows the built images, owns all that its violations point to, and belongs to one host thread at a
 * time. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_SEQUENCE_CHECKER_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_SEQUENCE_CHECKER_H

#include "harness/checks/sequences/sequence_runner.h"
#include "harness/ops/value_run.h"

/* Sets of the orders in which the threads may run (sequence_runner.h). The default order always runs. */
enum { ORDERS_ALL = (1 << ORDER_COUNT) - 1 };

enum audit_end {
    AUDIT_DONE,
    AUDIT_UNWANTED,   /* the image set was not asked for some step's constants */
    AUDIT_UNSOUND,    /* a static_assert refuses a step, or one of several does not finish even by itself */
    AUDIT_NOT_CHECKED /* unbuilt, unmodelled or cut short: see `gap_step` and `gap` */
};

struct sequence_checker {
    struct sequence_images *image_set;
    struct sequence_runner *runner;
    struct fields *fields;
    struct site_stats *site_stats; /* borrowed, for the runs to add to; may be NULL */
    struct watch *seen, *fresh;
    struct dest_users dest;
    uint64_t fresh_key;
    struct {
        uint64_t key;
        struct solo {
            bool finishes;
            uint64_t faults; /* a set of positions in `whats` */
        } value;
    } * solos;
    const char **whats;
    struct value_run value_run;
    struct sequence_checker *release; /* of the image set's `release`, or NULL */
    bool release_has_run;             /* the latest sequence */
    unsigned orders;                  /* of that */
    /* Of the latest run. `seen` holds its write log. */
    struct hazard_violation *violations; /* stb_ds array */
    bool finished;                       /* in the default order, and with all handed back */
    unsigned gap_step;
    struct text gap;
};

/* NULL on error. */
struct sequence_checker *sequence_checker_new(struct sequence_images *image_set, struct error *error);
void sequence_checker_free(struct sequence_checker *checker);

/* The steps must be valid, and their boundaries legal. A run with a `change` leaves the site statistics as they are.
 * With any `orders`, the last tile is judged too, if the results check is selected. */
enum audit_end sequence_checker_run(struct sequence_checker *checker, struct sequence *sequence, unsigned orders,
                                    const struct sync_change *change);

/* Whether the pinned release shows this violation's cause too, on the sequence of the latest run. */
bool sequence_checker_release_shows(struct sequence_checker *checker, const struct sequence *sequence,
                                    const struct hazard_violation *violation);

#endif
