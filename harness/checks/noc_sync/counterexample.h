/* counterexample.h: picks out of a trial the events that explain one violation, and puts them in an order that shows
 * it.
 */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_COUNTEREXAMPLE_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_COUNTEREXAMPLE_H

#include "harness/explore/describe.h"
#include "reports/counterexample.h"

/* Free the two lists. The strings are the describer's. */
struct counterexample counterexample_tell(const struct describer *describer, const struct noc_violation *violation);

#endif
