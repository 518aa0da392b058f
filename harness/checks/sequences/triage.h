/* triage.h: from the sightings of many runs to findings. Each sighting is matched against the waivers before it is
 * grouped with others of its cause, and shrinking never crosses a cover's edge. A harvest borrows its auditor. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_TRIAGE_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_TRIAGE_H

#include "harness/checks/sequences/sequence_checker.h"

/* The sightings of one cause on one side of the waivers. */
struct violation_group {
    struct hazard_violation violation;
    struct sequence sequence; /* the plainest that showed it */
    unsigned orders, weight;
    struct cover *cover;
    bool strays; /* covers name the cause, and none holds these sequences */
    size_t cases;
    const struct op **ops; /* stb_ds array, if it has no cover: those that were at fault */
    bool reported;
};

struct sequence_triage {
    struct sequence_checker *checker;
    bool leaves_solo_hangs;         /* to the asserts check, which has seen them */
    struct violation_group *groups; /* stb_ds array */
    struct report gaps;
    size_t sequences;
    bool fails; /* some crop will be a failing finding */
    struct arena arena;
    struct known_matches *matches;
};

void sequence_triage_free(struct sequence_triage *triage);

/* Runs the sequence in these orders, and takes in what the selected checks see, or a gap. */
enum audit_end sequence_triage_try(struct sequence_triage *triage, struct sequence *sequence, unsigned orders);
/* After AUDIT_UNSOUND. A sequence says nothing while one of its ops hangs by itself, so each is run alone. */
void sequence_triage_try_apart(struct sequence_triage *triage, const struct sequence *sequence);
/* Whether any crop is of the sighting's cause. */
bool sequence_triage_knows(const struct sequence_triage *triage, const struct hazard_violation *violation);

/* Adds the findings and the gaps that it has not added before. */
void sequence_triage_report(struct sequence_triage *triage, bool shrink, struct report *report);

#endif
