/* novelty.h: which planned calls are worth compiling. It counts how often each op, each program factory, and each trait
 * and pair of traits of a factory has been run. The counts are plain data, which a job's workers share and its corpus
 * keeps; a torn count only changes a choice. */
#ifndef LLKFUZZ_HARNESS_CALLS_NOVELTY_H
#define LLKFUZZ_HARNESS_CALLS_NOVELTY_H

#include "harness/calls/trial.h"

enum { NOVELTY_COUNTS = 1 << 21 };

struct novelty {
    uint8_t counts[NOVELTY_COUNTS];
};

/* What running the planned call would add, for its cost. Always above 0, and infinite for a new op or factory. */
double novelty_of(struct novelty *novelty, const struct call_trial *plan);
/* Counts it as run. Returns whether one of its programs had never been. */
bool novelty_add(struct novelty *novelty, const struct call_trial *plan);

/* ttnn's validation says what is legal. A trait that it has refused of an op many times, and never taken, is
 * hopeless. A crash counts for many refusals, since Python then has to start again. */
void novelty_learn(struct novelty *novelty, const struct call_trial *plan);
bool novelty_is_hopeless(const struct novelty *novelty, const struct value *call);

/* Counts anything else. Returns how often it had been before. */
unsigned novelty_count(struct novelty *novelty, uint64_t key);

#endif
