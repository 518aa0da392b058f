/* plan.h: the configurations that a sign-off runs for one op. The same constraints and seed give the same plan.
 *
 * Valid ones: all of them if they are few. Otherwise every pair of values, every combination of each constraint's
 * inputs and of each thread's compile-time axes, and then random ones.
 * Breaking ones: for each swept constraint, every combination of its inputs that breaks it, completed in several ways
 * that break nothing else. Which combinations these are does not depend on the seed; only their completions do. */
#ifndef LLKFUZZ_GENERATORS_PLAN_H
#define LLKFUZZ_GENERATORS_PLAN_H

#include "generators/solver.h"

/* No constraint's inputs may have more combinations. */
enum { PLAN_COMBINATIONS_MAX = 200000 };

/* Completes the combinations of an `unseeded` constraint. */
enum { PLAN_FIXED_SEED = 0 };

/* Whether a plan holds every valid configuration. */
bool plan_is_exhaustive(const struct constraints *all);

/* `broken` is the one constraint that `config` breaks, or NO_CONSTRAINT. Returns false, at once, if `visit` does. */
bool plan_walk(const struct constraints *all, uint64_t seed,
               bool (*visit)(void *context, const struct config *config, int broken), void *context);

/* Only the configurations that break one constraint, completed by `seed` even if the constraint is `unseeded`. */
bool plan_walk_breaking(const struct constraints *all, unsigned index, uint64_t seed,
                        bool (*visit)(void *context, const struct config *config, int broken), void *context);

#endif
