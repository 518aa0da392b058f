/* results.h: holds what a replay leaves in memory against what the script read back when it was recorded. An element
 * that differs is a WRONG-RESULT. Padding is not compared. An element that the model could not compute, or that came
 * from memory that nothing wrote, proves nothing either way, and is a gap. Fill in the first three members to begin.
 * The comparison borrows those, and owns the rest. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_RESULTS_H
#define LLKFUZZ_HARNESS_CAPTURE_RESULTS_H

#include "harness/capture/device.h"

struct results {
    struct device *device;
    const char *release; /* that the capture was recorded on */
    bool has_schedule;   /* the last launch takes a reproducer's schedule, and not the recording's */
    struct report part;  /* findings, each with the detail "launch", and gaps */
    bool differs;        /* in any way */
    bool has_stopped;    /* a launch did not end, so memory is not what it should be */
    /* The rest is private. */
    uint64_t compared_bytes;
    uint32_t faulty;          /* the launch of this test that had an error when it was recorded, or 0 */
    uint32_t first_different; /* the first launch whose outputs are not as recorded, or 0 */
    uint32_t faulty_at_first; /* `faulty`, as it was then */
    uint64_t last_difference;
    bool is_explained;   /* that difference has shown in what was read back */
    const char *excuse;  /* why some results could go uncompared, or NULL */
    const char *lacking; /* why the capture holds no results for some launch, or NULL */
};

/* Each of these is for the record that the journal has just read. `is_wanted` if the case asks about that launch. */
void results_see_test(struct results *results);
void results_see_outcome(struct results *results, const struct journal *journal, uint32_t launch, bool is_wanted);
void results_see_read(struct results *results, const struct journal *journal);
/* The launch that a JOURNAL_READ or JOURNAL_READ_MARKED is a result of, or 0. */
uint32_t results_source(const struct journal *journal);

/* At the statement that wrote a byte; or, if `writer` is NULL, at a kernel of the launch. Returns that kernel. */
const char *results_place_finding(const struct writer *writer, const struct device_played *played,
                                  struct finding *finding, struct arena *arena);

void results_finish(struct results *results, uint32_t version);
/* Adds the findings, the gaps and a run to the session's report. */
void results_report(struct results *results, struct session *session, size_t launches);

#endif
