/* wording.h: symptoms and obstacles as a person reads them. All strings go into the caller's arena. */
#ifndef LLKFUZZ_HARNESS_ASSERTS_WORDING_H
#define LLKFUZZ_HARNESS_ASSERTS_WORDING_H

#include "harness/asserts/tally.h"

/* The id of the cause's finding. */
const char *wording_id(enum check check, const struct cause *cause, const char *suffix, struct arena *arena);
/* Everything but the id, the waiver and the count of cases. `config` must show the symptom. */
struct finding wording_finding(struct trial *trial, const struct symptom *symptom, const struct config *config,
                               struct arena *arena);
struct report_gap wording_gap(const struct tally *tally, const struct tally_obstacle *obstacle, struct arena *arena);

#endif
