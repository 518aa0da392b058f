/* first_turn.h: a polling loop whose first turn differs from the rest is still one wait. A compiler may copy that turn
 * out of the loop, or leave a value from before the loop in a register or on the stack. A failed first poll then leads
 * to another state, in which the core spins. The core may as well wait where it stands, provided that whatever value
 * ends the wait takes both states to the same one. That is checked for each value that is asked about. */
#ifndef LLKFUZZ_ARCH_TILE_FIRST_TURN_H
#define LLKFUZZ_ARCH_TILE_FIRST_TURN_H

#include "arch/tile/lookahead.h"

/* As noc_look_ahead, but such a first poll spins. False if this value shows that the two states differ after all: an
 * earlier answer was then wrong, and the word's loads must be taken one by one. */
bool noc_look_ahead_as_loop(struct core *core, uint32_t value, struct poll_analysis *analysis);

#endif
