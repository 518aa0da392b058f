/* exit_checks.h: hands the oracles the ways in which a trial's cores come to a stop. Private to this folder. */
#ifndef LLKFUZZ_HARNESS_EXPLORE_EXIT_CHECKS_H
#define LLKFUZZ_HARNESS_EXPLORE_EXIT_CHECKS_H

#include "harness/explore/trial.h"

/* The core can go no further: it has returned, asserted or faulted. The context is the trial. */
void exit_checks_note_stop(void *context, uint32_t index);
/* Every kernel of the launch has returned. Judges what they leave in flight, open or set. */
void exit_checks_judge_exits(struct noc_trial *trial);
/* Nothing can move. Lists who is stuck, and ends the trial. */
void exit_checks_judge_deadlock(struct noc_trial *trial);
/* Once the last launch is over and all has landed. It ends the trial. */
void exit_checks_judge_contents(struct noc_trial *trial);

#endif
