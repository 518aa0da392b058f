/* waiver_match.h: the covers that name one cause, each with its region in the terms of one op. */
#ifndef LLKFUZZ_HARNESS_RUNNER_WAIVER_MATCH_H
#define LLKFUZZ_HARNESS_RUNNER_WAIVER_MATCH_H

#include "generators/region.h"
#include "harness/ops/op_runner.h"

struct waiver_match {
    struct cover *cover;
    bool in_op;
    struct region region;
};

/* Appends to the stb_ds array `*matches`. The regions lie in the arena. */
bool waiver_matches_find(const struct op_runner *op_runner, const struct cause *cause, const char *id,
                         struct arena *arena, struct waiver_match **matches, struct error *error);
bool waiver_match_holds(const struct waiver_match *match, const struct config *config);
/* The first cover that holds the configuration, or NULL. Pinned ones count only `with_pinned`. */
struct cover *waiver_matches_cover(const struct waiver_match *matches, const struct config *config, bool with_pinned);

#endif
