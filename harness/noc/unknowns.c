#include "harness/noc/unknowns.h"

void unknowns_add_gaps(struct report *report, enum chip chip, uint8_t marks, const char *use)
{
    struct arena arena = {0};
    if (marks & MARK_SFPU) {
        const char *why = arena_format(&arena, "%s values that the SFPU wrote, which the model does not compute", use);
        report_add_gap(report, (struct report_gap){chip, CHECK_RESULTS, "SFPU values", why});
    }
    if (marks & UNKNOWN_MARKS & ~MARK_SFPU) {
        const char *why = arena_format(&arena, "%s values from a mode that the documentation does not describe", use);
        report_add_gap(report, (struct report_gap){chip, CHECK_RESULTS, "undescribed values", why});
    }
    arena_free(&arena);
}

/* A loop that fails is never run, so the shadow does not see its load. */
static uint8_t polled_marks(const struct noc_machine *machine, const struct noc_core *core)
{
    return core->stop == NOC_AT_LOAD ? noc_storage_marks(&machine->fabric.storage, noc_word_span(core->word), NULL) : 0;
}

static bool is_steered(const struct noc_machine *machine, uint32_t index)
{
    const struct noc_core *core = &machine->cores[index];
    return ((core->shadow.steered | polled_marks(machine, core)) & UNKNOWN_MARKS) != 0;
}

static void note_core(const struct namer *namer, uint32_t index, enum chip chip, struct report *report)
{
    static const char *const uses[] = {[USE_IN_BRANCH] = "branches on",
                                       [USE_IN_ADDRESS] = "works out an address from",
                                       [USE_IN_HARDWARE] = "gives the hardware or another thread"};
    const struct noc_core *core = &namer->trial->machine.cores[index];
    const struct kernel_image *image = namer->images[namer->trial->setup->cores[index].kernel];
    const char *source = namer->program->kernels[namer->trial->setup->cores[index].kernel].source;
    for (uint32_t left = core->shadow.steered & UNKNOWN_MARKS; left != 0; left &= left - 1) {
        const struct shadow_steering first = core->shadow.first[__builtin_ctz(left)];
        const struct place place = name_site(image, source, &namer->trace->sites[first.site]);
        unknowns_add_gaps(report, chip, (uint8_t)(left & -left),
                          arena_format(namer->arena, "%s:%u may go another way on a card, since it %s",
                                       place.file ? place.file : source, place.line, uses[first.use]));
    }
    unknowns_add_gaps(report, chip, polled_marks(&namer->trial->machine, core),
                      arena_format(namer->arena, "%s may go another way on a card, since it polls", source));
}

void unknowns_note_kernels(const struct namer *namer, enum chip chip, struct report *report)
{
    for (uint32_t index = 0; index < namer->trial->machine.core_count; index++) {
        if (is_steered(&namer->trial->machine, index)) {
            note_core(namer, index, chip, report);
        }
    }
}

bool unknowns_could_explain(const struct namer *namer, const struct noc_trouble *trouble)
{
    const struct noc_machine *machine = &namer->trial->machine;
    const bool is_own = text_starts_with(trouble->rule, "N-SAN-") || trouble->verdict == VERDICT_ASSERT;
    for (uint32_t index = 0; index < machine->core_count; index++) {
        if ((trouble->verdict == VERDICT_DEADLOCK || (is_own && index == namer->trace->events[trouble->event].core)) &&
            is_steered(machine, index)) {
            return true;
        }
    }
    return false;
}
