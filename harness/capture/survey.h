/* survey.h: a capture's folder, looked over before anything in it is run. It may have come from anyone, so it may hold
 * only folders and ordinary files, and its journal is read through once. Plain data, with strings in the caller's
 * arena. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_SURVEY_H
#define LLKFUZZ_HARNESS_CAPTURE_SURVEY_H

#include "harness/capture/journal.h"

#define CAPTURE_CASE "capture.yaml"
#define CAPTURE_JOURNAL "journal"

struct survey {
    uint32_t version, launches;
    uint32_t digest;       /* the journal's, at the launch that was asked for or else at its last */
    bool is_cut;           /* the journal ends too soon */
    const char *shortfall; /* why the script did not run to a good end, or NULL */
    const char *release;   /* that it was recorded on, or NULL */
};

/* `capture` is the absolute folder. */
bool survey_take(struct survey *survey, const char *capture, enum chip chip, uint32_t launch, struct arena *arena,
                 struct error *error);
/* Writes the capture's own case file, whose comment survey_take reads. */
bool survey_write_case(const char *capture, enum chip chip, uint32_t launches, const char *release,
                       struct error *error);

#endif
