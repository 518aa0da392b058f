/* triage.h: runs sequences, and passes what they show to harness/runner/triage.h. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_TRIAGE_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_TRIAGE_H

#include "harness/checks/sequences/sequence_checker.h"
#include "harness/runner/triage.h"

/* It must stay where sequence_triage_init found it. */
struct sequence_triage {
    struct sequence_checker *checker; /* borrowed. Set it before each use; any of the chip's will do */
    struct triage triage;
    struct triage solo_hangs; /* of ops that hang by themselves, which the asserts check may have reported */
    struct report gaps;
    size_t sequences; /* that were run to their end */
};

void sequence_triage_init(struct sequence_triage *triage, const struct session *session);
void sequence_triage_free(struct sequence_triage *triage);

/* Runs the sequence in these orders, and takes in what the selected checks see, or a gap. */
enum audit_end sequence_triage_try(struct sequence_triage *triage, struct sequence *sequence, unsigned orders);
/* After AUDIT_UNSOUND. A sequence says nothing while one of its ops hangs by itself, so each is run alone. */
void sequence_triage_try_apart(struct sequence_triage *triage, const struct sequence *sequence);
/* Adds what later sequences have shown. */
void sequence_triage_merge(struct sequence_triage *triage, const struct sequence_triage *later);

/* Adds the findings and the gaps that it has not added before; the solo hangs go to `solo_hangs`, unless that is NULL.
 */
bool sequence_triage_report(struct sequence_triage *triage, bool shrinks, struct report *report,
                            struct report *solo_hangs, struct error *error);

#endif
