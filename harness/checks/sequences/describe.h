/* describe.h: a violation in words: its identity, its message and its fix. Results lie in the caller's arena. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_DESCRIBE_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_DESCRIBE_H

#include "generators/sequence.h"
#include "oracles/hazards/violation.h"
#include "oracles/waivers.h"

struct cause describe_hazard_cause(enum chip chip, const struct hazard_violation *violation);
/* One that `strays` outside the covers of its cause is another finding. */
const char *describe_hazard_id(enum chip chip, const struct hazard_violation *violation, bool strays,
                               struct arena *arena);

/* All but the id, the count of cases and the waiver. `setup` are the calls that set up a leak's reader. */
struct finding describe_hazard_finding(const struct hazard_violation *violation, const struct sequence *sequence,
                                       const struct place *setup, size_t setup_count, struct arena *arena);

/* The same without a sequence, and so without a reproducer. */
struct finding describe_hazard_plain_finding(enum chip chip, const struct hazard_violation *violation,
                                             const struct place *setup, size_t setup_count, struct arena *arena);

/* For a rule of reconfig-stall or of cfg-word-overlap. `units` read the field. */
const char *describe_hazard_fix(const char *rule, unsigned units, struct arena *arena);
/* A wait's conditions in the library's words: "MATH | WAIT_SFPU". */
const char *describe_hazard_conditions(uint32_t conditions, struct arena *arena);
/* "semaphore 1", "the mailbox"; NULL if there was no handshake. */
const char *describe_hazard_handshake(struct heard heard, struct arena *arena);
/* "cpack_common.h:123". */
const char *describe_hazard_place(struct place place, struct arena *arena);

#endif
