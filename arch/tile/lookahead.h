/* lookahead.h: what a core that has stopped in front of a load would do if that gave some value. A copy of the core
 * runs on until it stores, or comes back to the state it started in. That tells a failed poll from a wait that is over,
 * from the code itself and whatever its style; and following the value through the registers tells which other values
 * would do just the same. The system is not changed. */
#ifndef LLKFUZZ_ARCH_TILE_LOOKAHEAD_H
#define LLKFUZZ_ARCH_TILE_LOOKAHEAD_H

#include "arch/tile/core.h"
#include "base/poll_analysis.h"

/* `value` is the whole word at the core's `word`. */
void noc_look_ahead(struct core *core, uint32_t value, struct poll_analysis *analysis);
/* The same for another state of the core, in front of a load of that word. If the analysis `leads_to_loop`, the
 * system's spare hart is left standing in that loop. */
void noc_look_ahead_from(struct core *core, const struct hart *start, uint32_t value, struct poll_analysis *analysis);
/* Looks only as far as the next load or store outside RAM. Returns a hash of the state there, and of how that depends
 * on the value. */
uint64_t noc_look_to_next_access(struct core *core, const struct hart *start, uint32_t value,
                                 struct poll_analysis *analysis);

/* A hash of all in the core's registers and RAM that can still matter. */
uint64_t noc_core_digest(const struct core *core);

#endif
