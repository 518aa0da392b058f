/* unknowns.h: tells the user where a value that the model could not compute was used (base/unknown_flags.h). What
 * follows from such a use is not what a card would do, so it is a gap, and never a pass. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_UNKNOWNS_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_UNKNOWNS_H

#include "base/unknown_flags.h"
#include "harness/explore/describe.h"
#include "oracles/noc/violation.h"
#include "reports/report.h"

/* What nothing wrote is junk on a card too, as in a tile's padding, so it is not among these. */
enum { UNKNOWN_NOT_COMPUTED = UINT8_MAX & ~(UNKNOWN_UNWRITTEN | UNKNOWN_STRAY) };

/* Adds a gap for each of the unknown flags. `use` goes on with "values that the SFPU wrote". */
void unknowns_add_gaps(struct report *report, enum chip chip, uint8_t unknown_flags, const char *use);
/* For each kernel of the describer's trial that such a value steered (arch/tile/shadow.h), or that is left polling one.
 */
void unknowns_note_kernels(const struct describer *describer, enum chip chip, struct report *report);
/* Whether the violation is a bad address, an assert or a hang that may come only from the value that the model has in
 * the place of an unknown one. */
bool unknowns_could_explain(const struct describer *describer, const struct noc_violation *violation);

#endif
