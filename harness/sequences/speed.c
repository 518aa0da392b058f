#include "harness/sequences/speed.h"

#include "arch/tensix/chip.h"
#include "generators/sequence_case.h"
#include "harness/sequences/phrasing.h"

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
static bool configures_a_unit(const struct auditor *auditor, struct origin sync)
{
    const struct write *writes = auditor->seen->ledger.writes;
    for (const struct write *write = writes; write < writes + arrlenu(writes); write++) {
        if (write->by.thread != sync.thread || write->by.call != sync.call || write->route == ROUTE_SETC16) {
            continue;
        }
        const struct field_list named = fields_in_word(auditor->fields, write->word);
        for (size_t i = 0; i < named.count; i++) {
            if (named.items[i]->units && (named.items[i]->mask & write->mask)) {
                return true;
            }
        }
    }
    return false;
}

void speed_note(struct speed *speed, const struct sequence *sequence)
{
    const struct origin *syncs = speed->harvest->auditor->seen->syncs;
    const uint32_t position = (uint32_t)arrlenu(speed->sample);
    bool kept = false;
    for (size_t i = 0; i < arrlenu(syncs); i++) {
        while (arrlenu(speed->sites) <= syncs[i].trail->site_id) {
            arrput(speed->sites, ((struct speed_site){0}));
        }
        struct speed_site *site = &speed->sites[syncs[i].trail->site_id];
        const uint32_t stride = 1 + site->sightings / KEPT_AT_FIRST;
        if (syncs[i].trail->in_library && choice_mix(site->sightings++) % stride == 0 &&
            (!site->sequences || arrlast(site->sequences) != position)) {
            arrput(site->sequences, position);
            site->can_be_judged = site->can_be_judged || configures_a_unit(speed->harvest->auditor, syncs[i]);
            kept = true;
        }
    }
    if (kept) {
        arrput(speed->sample, *sequence);
    }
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

const char *speed_replacement(enum thread thread, struct arena *arena)
{
    return arena_format(arena, "STALLWAIT(STALL_CFG | STALL_THCON, %s)", phrasing_conditions(units_of(thread), arena));
}

static bool is_harmless(struct speed *speed, struct sync_change change)
{
    struct auditor *auditor = speed->harvest->auditor;
    const uint32_t *positions = speed->sites[change.site_id].sequences;
    for (size_t i = arrlenu(positions); i-- > 0;) {
        if (auditor_run(auditor, &speed->sample[positions[i]], RUN_AHEAD, &change) != AUDIT_DONE) {
            return false;
        }
        for (size_t seen = 0; seen < arrlenu(auditor->sightings); seen++) {
            if (!harvest_knows(speed->harvest, &auditor->sightings[seen])) {
                return false;
            }
        }
    }
    return true;
}

static void add_note(const struct speed *speed, uint32_t site_id, struct report *report)
{
    const struct auditor *auditor = speed->harvest->auditor;
    const struct census_site *counted = &auditor->census.sites[site_id];
    const struct speed_site *site = &speed->sites[site_id];
    const char *guard = counted->syncs_all ? "tensix_sync" : "mop_sync";
    const bool redundant = site->grade == SPEED_REDUNDANT;
    const struct sighting sighting = {CHECK_RECONFIG_STALL, redundant ? VERDICT_REDUNDANT : VERDICT_OVER_SYNC,
                                      RULE_RISC_BLOCKED, guard,
                                      .at = {counted->sync, .thread = (uint8_t)counted->thread}};
    struct arena arena = {0};
    struct text reproducer = {0};
    const char *change = redundant ? "nothing" : speed_replacement(counted->thread, &arena);
    sequence_case_format(&speed->sample[site->sequences[0]], verdict_name(sighting.verdict), &reproducer);
    struct finding finding = {phrasing_id(auditor->stage->facts.chip, &sighting, false, &arena),
                              auditor->stage->facts.chip,
                              sighting.check,
                              sighting.verdict,
                              sighting.rule,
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
    waivers_apply((struct waivers *)&auditor->stage->session->waivers, &finding);
    report_add_finding(report, &finding);
    text_free(&reproducer);
    arena_free(&arena);
}

void speed_judge(struct speed *speed, struct report *report)
{
    const struct auditor *auditor = speed->harvest->auditor;
    for (uint32_t id = 0; id < arrlenu(speed->sites); id++) {
        if (!speed->sites[id].sequences) {
            continue;
        }
        const uint32_t stallwait = stallwait_for(auditor->stage->facts.chip, auditor->census.sites[id].thread);
        const bool judged = speed->sites[id].can_be_judged || !auditor->census.sites[id].syncs_all;
        speed->sites[id].grade = !judged                                                   ? SPEED_OK
                                 : is_harmless(speed, (struct sync_change){id})            ? SPEED_REDUNDANT
                                 : is_harmless(speed, (struct sync_change){id, stallwait}) ? SPEED_OVER_SYNC
                                                                                           : SPEED_OK;
        if (speed->sites[id].grade != SPEED_OK) {
            add_note(speed, id, report);
        }
    }
}

void speed_free(struct speed *speed)
{
    for (size_t i = 0; i < arrlenu(speed->sites); i++) {
        arrfree(speed->sites[i].sequences);
    }
    arrfree(speed->sites);
    arrfree(speed->sample);
}

const char *speed_grade_name(enum speed_grade grade)
{
    static const char *const names[SPEED_GRADE_COUNT] = {"", "OK", "OVER-SYNC", "REDUNDANT"};
    return names[grade];
}
