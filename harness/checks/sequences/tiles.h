/* tiles.h: the results check after a sequence. An op that gives the right tile by itself must give it after the others
 * too. It uses the checker's sequence runner, and keeps its latest tile in the checker's value run. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_TILES_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_TILES_H

#include "harness/checks/sequences/sequence_checker.h"

/* Adds a violation if the last step's tile is spoilt. The sequence has just finished, with `checker->seen` watching. */
void tiles_judge(struct sequence_checker *checker, const struct sequence *sequence);

/* Gives the finding of the latest such violation its message, its map of the tile and its fix. */
void tiles_describe(const struct sequence_checker *checker, const struct sequence *sequence, struct finding *finding,
                    struct arena *arena);

#endif
