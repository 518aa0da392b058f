/* batch.h: cases of SFPU functions that share a kernel, because they have the same chip and modes, and what came of
 * running them. A batch belongs to one host thread at a time. It borrows the session, and owns its arrays. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SFPU_BATCH_H
#define LLKFUZZ_HARNESS_CHECKS_SFPU_BATCH_H

#include "harness/session/session.h"
#include "oracles/sfpu/error_list.h"

/* What went wrong in one way, in one range of one case's operands. */
struct sfpu_violation {
    const struct sfpu_case *sfpu_case;
    enum sfpu_range range;
    struct cause cause;
    bool is_on_release; /* it fails there too, datum for datum. Only a pinned waiver needs to know */
    struct place place;
    const char *message, *fix, *evidence;
};

/* One case of a batch. */
struct sfpu_trial {
    bool has_record;
    struct sfpu_errors errors; /* the must-pass list's; with --record-must-pass, the run puts its own here */
    /* The results. */
    size_t datums;                     /* that were judged */
    const char *gap;                   /* why it was not judged in full, or NULL */
    struct sfpu_violation *violations; /* stb_ds array */
};

struct sfpu_batch {
    const struct session *session;
    enum chip chip;
    struct sfpu_case *cases; /* stb_ds arrays, of one length */
    struct sfpu_trial *trials;
    struct arena arena;
};

/* Adds the lines that ran to the session's coverage and to `judged`, either of which may be NULL. False only if the
 * environment fails. */
bool sfpu_batch_run(struct sfpu_batch *batch, struct coverage *judged, struct error *error);
void sfpu_batch_free(struct sfpu_batch *batch);

#endif
