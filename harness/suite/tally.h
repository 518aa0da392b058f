/* tally.h: from what plugin.py tells of each of the suite's cases to counts, findings and gaps. They are added to the
 * report in the order of the cases, however the jobs came to run them. A tally borrows the session. */
#ifndef LLKFUZZ_HARNESS_SUITE_TALLY_H
#define LLKFUZZ_HARNESS_SUITE_TALLY_H

#include <jansson.h>

#include "harness/session/session.h"

struct tally {
    bool has_begun; /* the tests have been collected */
    /* The rest is private. */
    struct session *session;
    enum chip chip;
    const char *tests;
    double start;
    size_t expected;
    bool has_ended;
    struct report_tests counts;
    json_t **cases; /* stb_ds array */
    struct {
        char *key;
        bool value;
    } * told;
};

/* `tests` is the suite's folder, from the tree's root. */
void tally_init(struct tally *tally, struct session *session, enum chip chip, const char *tests);
void tally_free(struct tally *tally);

/* Takes one note. A new finding that fails is printed at once. */
bool tally_add(struct tally *tally, const char *note, struct error *error);
void tally_report(struct tally *tally, unsigned sample, bool is_unchecked);

#endif
