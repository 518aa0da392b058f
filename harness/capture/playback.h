/* playback.h: one pass over a capture's journal, on a fresh chip. All that the host wrote is replayed whichever
 * launches run. Fill in the first four members to begin. A playback borrows the first two, and owns the rest. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_PLAYBACK_H
#define LLKFUZZ_HARNESS_CAPTURE_PLAYBACK_H

#include "harness/capture/results.h"
#include "harness/capture/selection.h"
#include "harness/capture/survey.h"

enum playback_aim {
    PLAY_TO_CHECK,      /* each launch of the selection is searched */
    PLAY_TO_CHECK_LAST, /* the others are only run, for what they leave in memory */
    PLAY_FOR_RESULTS,   /* every launch up to the selection's last is only run */
};

struct playback {
    const struct selection *selection;
    const struct survey *survey;
    enum playback_aim aim;
    bool compares;
    struct device device; /* which the caller initialises */
    struct results results;
};

bool playback_run(struct playback *playback, struct error *error);
void playback_free(struct playback *playback);

#endif
