#include "harness/checks/sequences/redundant_sync.h"

#include "arch/tensix/chip.h"
#include "generators/sequence_case.h"
#include "harness/checks/sequences/describe.h"

/* A site keeps its first sequences, and then ever fewer, so that its sample spreads over the whole plan. */
enum {
    KEPT_AT_FIRST = 32,
    OP_STALLWAIT = 0xA2,
    BLOCKS_SHIFT = 15,
    QUASAR_CONDITION_BITS = 5,
    RUN_AHEAD = 1 << 1 | 1 << 2
};

/* A sync in a call that configures no unit guards something that these checks do not see, such as a RISC's own access
 * to Dest, so nothing can be claimed of it. */
static bool configures_a_unit(const struct sequence_checker *checker, struct origin sync)
{
    const struct write *writes = checker->seen->write_log.writes;
    for (const struct write *write = writes; write < writes + arrlenu(writes); write++) {
        if (write->by.thread != sync.thread || write->by.call != sync.call || write->route == ROUTE_SETC16) {
            continue;
        }
        const struct field_list named = fields_in_word(checker->fields, write->word);
        for (size_t i = 0; i < named.count; i++) {
            if (named.items[i]->units && (named.items[i]->mask & write->mask)) {
                return true;
            }
        }
    }
    return false;
}

static bool can_be_judged(const struct redundant_sync *redundant_sync, uint32_t site_id)
{
    struct sequence_checker *checker = redundant_sync->triage->checker;
    const uint32_t *positions = redundant_sync->sites[site_id].sequences;
    bool configures = !redundant_sync->site_stats->sites[site_id].syncs_all;
    for (size_t i = 0; !configures && i < arrlenu(positions); i++) {
        struct sequence sequence;
        sequence_list_get(redundant_sync->list, positions[i], &sequence);
        sequence_runner_run(checker->runner, &sequence, (struct play){checker->seen});
        const struct origin *syncs = checker->seen->syncs;
        for (size_t j = 0; !configures && j < arrlenu(syncs); j++) {
            configures = syncs[j].call_stack->site_id == site_id && configures_a_unit(checker, syncs[j]);
        }
    }
    return configures;
}

/* Returns the sites' ids in the order met, as an stb_ds array. */
static uint32_t *take_samples(struct redundant_sync *redundant_sync, const struct sync_use *uses)
{
    uint32_t *ids = NULL;
    for (const struct sync_use *use = uses; use < uses + arrlen(uses); use++) {
        while (arrlenu(redundant_sync->sites) <= use->site_id) {
            arrput(redundant_sync->sites, ((struct sync_site){0}));
        }
        struct sync_site *site = &redundant_sync->sites[use->site_id];
        const uint32_t stride = 1 + site->uses / KEPT_AT_FIRST;
        if (site->uses == 0) {
            arrput(ids, use->site_id);
        }
        if (choice_mix(site->uses++) % stride == 0 && (!site->sequences || arrlast(site->sequences) != use->position)) {
            arrput(site->sequences, use->position);
        }
    }
    return ids;
}

static unsigned units_of(enum thread thread)
{
    return thread == THREAD_UNPACK ? 3 << UNIT_UNPACKER0 : thread == THREAD_PACK ? UNITS_PACKERS : UNITS_MATH;
}

static uint32_t stallwait_for(enum chip chip, enum thread thread)
{
    uint32_t word = (uint32_t)OP_STALLWAIT << 24 | (BLOCK_CONFIG | BLOCK_SCALAR) << BLOCKS_SHIFT, named = 0;
    for (uint32_t i = 0; i < STALL_CONDITIONS_MAX; i++) {
        if (tensix_chip(chip)->stall_conditions[i] & units_of(thread)) {
            word |= chip == CHIP_QUASAR ? i << QUASAR_CONDITION_BITS * named++ : 1u << i;
        }
    }
    return word;
}

const char *redundant_sync_replacement(enum thread thread, struct arena *arena)
{
    return arena_format(arena, "STALLWAIT(STALL_CFG | STALL_THCON, %s)",
                        describe_hazard_conditions(units_of(thread), arena));
}

static bool is_harmless(struct redundant_sync *redundant_sync, struct sync_change change)
{
    struct sequence_checker *checker = redundant_sync->triage->checker;
    const uint32_t *positions = redundant_sync->sites[change.site_id].sequences;
    for (size_t i = arrlenu(positions); i-- > 0;) {
        struct sequence sequence;
        sequence_list_get(redundant_sync->list, positions[i], &sequence);
        if (sequence_checker_run(checker, &sequence, RUN_AHEAD, &change) != AUDIT_DONE) {
            return false;
        }
        for (size_t seen = 0; seen < arrlenu(checker->violations); seen++) {
            const struct cause cause =
                describe_hazard_cause(checker->image_set->facts.chip, &checker->violations[seen]);
            if (!triage_has_cause(&redundant_sync->triage->triage, &cause)) {
                return false;
            }
        }
    }
    return true;
}

static void add_note(const struct redundant_sync *redundant_sync, uint32_t site_id, struct report *report)
{
    const struct sequence_checker *checker = redundant_sync->triage->checker;
    const struct site_record *counted = &redundant_sync->site_stats->sites[site_id];
    const struct sync_site *site = &redundant_sync->sites[site_id];
    const char *guard = counted->syncs_all ? "tensix_sync" : "mop_sync";
    const bool redundant = site->grade == SYNC_REDUNDANT;
    const struct hazard_violation violation = {CHECK_RECONFIG_STALL, redundant ? VERDICT_REDUNDANT : VERDICT_OVER_SYNC,
                                               RULE_RISC_BLOCKED, guard,
                                               .at = {counted->sync, .thread = (uint8_t)counted->thread}};
    struct arena arena = {0};
    struct text reproducer = {0};
    const char *change = redundant ? "nothing" : redundant_sync_replacement(counted->thread, &arena);
    struct sequence first;
    sequence_list_get(redundant_sync->list, site->sequences[0], &first);
    sequence_case_format(&first, verdict_name(violation.verdict), &reproducer);
    struct finding finding = {describe_hazard_id(checker->image_set->facts.chip, &violation, false, &arena),
                              checker->image_set->facts.chip,
                              violation.check,
                              violation.verdict,
                              violation.rule,
                              .assumed = true,
                              .cases = arrlenu(site->sequences),
                              .place = counted->sync->site,
                              .stack = counted->sync->frames,
                              .stack_count = counted->sync->frame_count,
                              .reproducer = text_string(&reproducer)};
    finding.message = arena_format(&arena,
                                   "The %s in %s blocks the RISC. With %s in its place, a sample of %zu sequences "
                                   "that reach it showed nothing new.",
                                   guard, finding.place.function, change, finding.cases);
    finding.fix = redundant ? "If no other caller needs it, remove it."
                            : arena_format(&arena, "If no other caller needs it, use %s.", change);
    triage_finding(checker->image_set->session, &finding, true, NULL);
    report_add_finding(report, &finding);
    text_free(&reproducer);
    arena_free(&arena);
}

void redundant_sync_judge(struct redundant_sync *redundant_sync, const struct sync_use *uses, struct report *report)
{
    const struct sequence_checker *checker = redundant_sync->triage->checker;
    uint32_t *ids = take_samples(redundant_sync, uses);
    checker->seen->site_stats = NULL;
    for (size_t i = 0; i < arrlenu(ids); i++) {
        const uint32_t id = ids[i];
        const uint32_t stallwait =
            stallwait_for(checker->image_set->facts.chip, redundant_sync->site_stats->sites[id].thread);
        redundant_sync->sites[id].grade = !can_be_judged(redundant_sync, id)                      ? SYNC_OK
                                          : is_harmless(redundant_sync, (struct sync_change){id}) ? SYNC_REDUNDANT
                                          : is_harmless(redundant_sync, (struct sync_change){id, stallwait})
                                              ? SYNC_OVER_SYNC
                                              : SYNC_OK;
        if (redundant_sync->sites[id].grade != SYNC_OK) {
            add_note(redundant_sync, id, report);
        }
    }
    arrfree(ids);
}

void redundant_sync_free(struct redundant_sync *redundant_sync)
{
    for (size_t i = 0; i < arrlenu(redundant_sync->sites); i++) {
        arrfree(redundant_sync->sites[i].sequences);
    }
    arrfree(redundant_sync->sites);
}

const char *sync_grade_name(enum sync_grade grade)
{
    static const char *const names[SYNC_GRADE_COUNT] = {"", "OK", "OVER-SYNC", "REDUNDANT"};
    return names[grade];
}
