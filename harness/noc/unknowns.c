#include "harness/noc/unknowns.h"

#include <string.h>

void unknowns_add_gaps(struct report *report, enum chip chip, uint8_t marks, const char *use)
{
    struct arena arena = {0};
    if (marks & MARK_SFPU) {
        const char *why = arena_format(&arena, "%s values that the SFPU wrote, which the model does not compute", use);
        report_add_gap(report, (struct report_gap){chip, CHECK_RESULTS, "SFPU values", why, true});
    }
    if (marks & MARK_UNDESCRIBED) {
        const char *why = arena_format(&arena, "%s values from a mode that the documentation does not describe", use);
        report_add_gap(report, (struct report_gap){chip, CHECK_RESULTS, "undescribed values", why});
    }
    arena_free(&arena);
}

void unknowns_note_kernels(const struct namer *namer, enum chip chip, struct report *report)
{
    const struct noc_trial *trial = namer->trial;
    for (uint32_t core = 0; core < trial->machine.core_count; core++) {
        const uint8_t marks = trial->machine.cores[core].marks & UNKNOWN_MARKS;
        if (marks != 0) {
            const char *kernel = basename(namer->images[trial->setup->cores[core].kernel]->recipe->path);
            unknowns_add_gaps(report, chip, marks,
                              arena_format(namer->arena, "%s may go another way on a card, since it loads", kernel));
        }
    }
}

bool unknowns_could_explain(const struct namer *namer, const struct noc_trouble *trouble)
{
    const uint32_t core = namer->trace->events[trouble->event].core;
    return text_starts_with(trouble->rule, "N-SAN-") && core < namer->trial->machine.core_count &&
           (namer->trial->machine.cores[core].marks & UNKNOWN_MARKS) != 0;
}
