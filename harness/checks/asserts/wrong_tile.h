/* wrong_tile.h: the library's line to open for a WRONG-RESULT. On a tree that differs from the pinned release, the same
 * configuration is run on both, and it is the line that gave the coprocessor something else before their work parts.
 * Otherwise it is the line that packed the first wrong datum. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_WRONG_TILE_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_WRONG_TILE_H

#include "harness/checks/asserts/trial.h"

/* The trial's value run must hold the configuration's wrong tile. Sets the finding's place, stack and related places,
 * unless no line of the library had a part in it. */
void wrong_tile_locate(struct trial *trial, const struct config *config, struct finding *finding, struct arena *arena);

#endif
