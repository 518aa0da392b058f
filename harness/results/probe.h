/* probe.h: runs one configuration on a rig with values, and compares its tile with the reference. Asserts, if the rig
 * has any, are stepped over. A probe holds the latest run and reuses its buffers; `{0}` is an empty one. */
#ifndef LLKFUZZ_HARNESS_RESULTS_PROBE_H
#define LLKFUZZ_HARNESS_RESULTS_PROBE_H

#include "harness/results/exercise.h"
#include "harness/rig.h"

struct probe {
    struct exercise exercise;
    struct attempt attempt;
    struct comparison comparison; /* RESULT_UNKNOWN unless every thread finished */
};

/* Tries each stimulus until one gives a tile that is not right or, if `hurried`, only the one that the configuration
 * picks. False, with nothing run, if there is no reference for it. */
bool probe_run(struct probe *probe, struct rig *rig, const struct config *config, bool hurried);

/* All that goes wrong if no assert stops the configuration. */
enum consequence probe_consequence(struct probe *probe, struct rig *rig, const struct config *config);

/* What the report says of tiles that come from the SFPU. */
struct report_gap probe_sfpu_gap(enum chip chip, const struct op *op);

void probe_free(struct probe *probe);

#endif
