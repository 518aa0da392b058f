#include "harness/checks/noc_sync/unknowns.h"

void unknowns_add_gaps(struct report *report, enum chip chip, uint8_t unknown_flags, const char *use)
{
    struct arena arena = {0};
    if (unknown_flags & UNKNOWN_SFPU) {
        const char *why = arena_format(&arena, "%s values that the SFPU wrote, which the model does not compute", use);
        report_add_gap(report, (struct report_gap){chip, CHECK_RESULTS, "SFPU values", why});
    }
    if (unknown_flags & UNKNOWN_NOT_COMPUTED & ~UNKNOWN_SFPU) {
        const char *why = arena_format(&arena, "%s values from a mode that the documentation does not describe", use);
        report_add_gap(report, (struct report_gap){chip, CHECK_RESULTS, "undescribed values", why});
    }
    arena_free(&arena);
}

/* A loop that fails is never run, so the shadow does not see its load. */
static uint8_t polled_unknown(const struct system *system, const struct core *core)
{
    return core->stop == CORE_AT_LOAD ? storage_flags(&system->storage, noc_word_span(core->word), NULL) : 0;
}

static bool is_steered(const struct system *system, uint32_t index)
{
    const struct core *core = &system->cores[index];
    return ((core->shadow.steered | polled_unknown(system, core)) & UNKNOWN_NOT_COMPUTED) != 0;
}

static void note_core(const struct describer *describer, uint32_t index, enum chip chip, struct report *report)
{
    static const char *const uses[] = {[USE_IN_BRANCH] = "branches on",
                                       [USE_IN_ADDRESS] = "works out an address from",
                                       [USE_IN_HARDWARE] = "gives the hardware or another thread"};
    const struct core *core = &describer->trial->system->cores[index];
    const struct kernel_image *image = describer->images[describer->trial->setup->cores[index].kernel];
    const char *source = describer->program->kernels[describer->trial->setup->cores[index].kernel].source;
    for (uint32_t left = core->shadow.steered & UNKNOWN_NOT_COMPUTED; left != 0; left &= left - 1) {
        const struct shadow_steering first = core->shadow.first[__builtin_ctz(left)];
        const struct place place = describe_site(image, source, &describer->trace->sites[first.site]);
        unknowns_add_gaps(report, chip, (uint8_t)(left & -left),
                          arena_format(describer->arena, "%s:%u may go another way on a card, since it %s",
                                       place.file ? place.file : source, place.line, uses[first.use]));
    }
    unknowns_add_gaps(report, chip, polled_unknown(describer->trial->system, core),
                      arena_format(describer->arena, "%s may go another way on a card, since it polls", source));
}

void unknowns_note_kernels(const struct describer *describer, enum chip chip, struct report *report)
{
    for (uint32_t index = 0; index < describer->trial->system->core_count; index++) {
        if (is_steered(describer->trial->system, index)) {
            note_core(describer, index, chip, report);
        }
    }
}

bool unknowns_could_explain(const struct describer *describer, const struct noc_violation *violation)
{
    const struct system *system = describer->trial->system;
    const bool is_own = text_starts_with(violation->rule, "N-SAN-") || text_starts_with(violation->rule, "N-OWN-") ||
                        violation->verdict == VERDICT_ASSERT;
    for (uint32_t index = 0; index < system->core_count; index++) {
        if ((violation->verdict == VERDICT_DEADLOCK ||
             (is_own && index == describer->trace->events[violation->event].core)) &&
            is_steered(system, index)) {
            return true;
        }
    }
    return false;
}
