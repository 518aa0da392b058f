/* harvest.h: from the sightings of many runs to findings. Each sighting is matched against the waivers before it is
 * grouped with others of its cause, and shrinking never crosses a cover's edge. A harvest borrows its auditor. */
#ifndef LLKFUZZ_HARNESS_SEQUENCES_HARVEST_H
#define LLKFUZZ_HARNESS_SEQUENCES_HARVEST_H

#include "harness/sequences/auditor.h"

/* The sightings of one cause on one side of the waivers. */
struct crop {
    struct sighting sighting;
    struct sequence sequence; /* the plainest that showed it */
    unsigned orders, weight;
    struct cover *cover;
    bool strays; /* covers name the cause, and none holds these sequences */
    size_t cases;
    const struct op **ops; /* stb_ds array, if it has no cover: those that were at fault */
    bool reported;
};

struct harvest {
    struct auditor *auditor;
    bool leaves_solo_hangs; /* to the asserts check, which has seen them */
    struct crop *crops;     /* stb_ds array */
    struct report gaps;
    size_t sequences;
    bool fails; /* some crop will be a failing finding */
    struct arena arena;
    struct known_claims *claims;
};

void harvest_free(struct harvest *harvest);

/* Runs the sequence in these orders, and takes in what the selected checks see, or a gap. */
enum audit_end harvest_try(struct harvest *harvest, struct sequence *sequence, unsigned orders);
/* After AUDIT_UNSOUND. A sequence says nothing while one of its ops hangs by itself, so each is run alone. */
void harvest_try_apart(struct harvest *harvest, const struct sequence *sequence);
/* Whether any crop is of the sighting's cause. */
bool harvest_knows(const struct harvest *harvest, const struct sighting *sighting);

/* Adds the findings and the gaps that it has not added before. */
void harvest_report(struct harvest *harvest, bool shrink, struct report *report);

#endif
