/* validity.h: an op's reference rules, bound to its axes on one chip and release. The generator keeps or breaks them as
 * constraints; the oracle reads off them whether a configuration is valid. Plain data that borrows the space. */
#ifndef LLKFUZZ_ORACLES_VALIDITY_H
#define LLKFUZZ_ORACLES_VALIDITY_H

#include "generators/solver.h"
#include "oracles/rule.h"

struct validity {
    struct constraints constraints;
    const struct rule_use *uses[CONSTRAINTS_MAX]; /* one for each constraint */
};

/* From best to worst. */
enum standing { STANDING_VALID, STANDING_UNSPECIFIED, STANDING_INVALID };

struct ruling {
    enum standing standing;
    unsigned broken_count;
    int use;           /* the first that gives that standing; NO_CONSTRAINT if valid */
    const char *class; /* of the offending value */
};

/* `release` is "0.80.0" or the like; anything else counts as the newest. */
void validity_init(struct validity *validity, const struct space *space, const char *release);
struct ruling validity_judge(const struct validity *validity, const struct config *config);
/* A valid configuration near one that is not: if it can be, one that differs only in the offending axes. */
bool validity_twin(const struct validity *validity, const struct config *config, struct ruling ruling,
                   struct config *twin);

/* A release that is no number, such as "unknown", counts as the newest. */
bool release_is_before(const char *release, const char *other);
const char *standing_name(enum standing standing);

#endif
