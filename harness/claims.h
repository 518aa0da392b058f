/* claims.h: the covers that name one cause, each with its region in the terms of one op. */
#ifndef LLKFUZZ_HARNESS_CLAIMS_H
#define LLKFUZZ_HARNESS_CLAIMS_H

#include "generators/region.h"
#include "harness/rig.h"

struct claim {
    struct cover *cover;
    bool in_op;
    struct region region;
};

/* Appends to the stb_ds array `*claims`. The regions lie in the arena. */
bool claims_find(const struct rig *rig, const struct cause *cause, const char *id, struct arena *arena,
                 struct claim **claims, struct error *error);
bool claim_holds(const struct claim *claim, const struct config *config);
/* The first cover that holds the configuration, or NULL. Pinned ones count only `with_pinned`. */
struct cover *claims_cover(const struct claim *claims, const struct config *config, bool with_pinned);

#endif
