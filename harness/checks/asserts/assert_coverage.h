/* assert_coverage.h: reaches the asserts that no independent rule describes: those of single SFPU functions, of the
 * experimental headers, and of the compute API. A tour calls each of these once, in a supported way, and notes which
 * sites were evaluated. No assert may fire, and every thread must end. Tours share nothing that they change, so they
 * may run on different host threads. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_ASSERT_COVERAGE_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_ASSERT_COVERAGE_H

#include "harness/ops/chip_context.h"

enum { TOUR_COUNT = 4 };

struct tour {
    const struct session *session;
    const struct chip_context *chip_context;
    const struct itinerary *itinerary;
    struct report *report; /* gets a finding or a gap for each stop that does not build or does not run to its end */
    /* The other results. */
    size_t stops;  /* that were judged */
    bool *reached; /* one for each site, in the report's arena */
};

/* The tours' names, for --only; NULL past the last. */
const char *tour_name_at(size_t index, unsigned *chips);
const char *tour_driver(size_t index);
/* The chip context must be open before it runs. */
struct tour tour_at(size_t index, const struct session *session, const struct chip_context *chip_context,
                    struct report *report);
/* The tour of this name, for a case; false if the chip has none. */
bool tour_find(const char *name, enum chip chip, size_t *index);
bool tour_run(struct tour *tour, struct error *error);

#endif
