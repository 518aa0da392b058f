/* waiver_match.h: which entries of the waivers' `covers` name one cause, and which configurations of an op each holds.
 */
#ifndef LLKFUZZ_HARNESS_RUNNER_WAIVER_MATCH_H
#define LLKFUZZ_HARNESS_RUNNER_WAIVER_MATCH_H

#include "generators/region.h"
#include "oracles/waivers.h"

struct waiver_match {
    struct cover *cover;
    bool in_op;
    struct region region;
};

/* What is to be matched: a cause in one op, or a finding that has no op or configuration. */
struct waiver_question {
    const struct cause *cause;
    const char *id;
    const struct space *space;     /* of the op; NULL for a finding */
    const struct finding *finding; /* NULL for an op */
};

/* Appends to the stb_ds array `*matches`, the user's own covers first. The regions lie in the arena. */
bool waiver_matches_find(const struct waivers *waivers, struct waiver_question question, struct arena *arena,
                         struct waiver_match **matches, struct error *error);
/* `config` is NULL for a finding. */
bool waiver_match_holds(const struct waiver_match *match, const struct config *config);
/* The first cover that holds the configuration, or NULL. Pinned ones count only `with_pinned`. */
struct cover *waiver_matches_cover(const struct waiver_match *matches, const struct config *config, bool with_pinned);

#endif
