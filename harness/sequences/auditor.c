#include "harness/sequences/auditor.h"

#include "harness/sequences/field_map.h"
#include "harness/sequences/tiles.h"
#include "oracles/leaks/leaks.h"

enum { SOLOS_KEPT = 1 << 16 };

struct auditor *auditor_new(struct stage *stage, struct error *error)
{
    struct arena arena = {0};
    struct field_map map;
    struct auditor *auditor = NULL;
    if (field_map_read(stage, &arena, &map, error)) {
        auditor = memory_new(1, sizeof *auditor);
        auditor->stage = stage;
        auditor->player = player_new(stage);
        auditor->fields = map.count ? fields_new(stage->facts.chip, map) : NULL;
        auditor->seen = watch_new(auditor->fields, &auditor->census, stage->session->options.strict);
        auditor->seen->dest = &auditor->dest;
        auditor->fresh = watch_new(auditor->fields, NULL, false);
    }
    arena_free(&arena);
    if (auditor && stage->release && !(auditor->release = auditor_new(stage->release, error))) {
        auditor_free(auditor);
        return NULL;
    }
    return auditor;
}

void auditor_free(struct auditor *auditor)
{
    if (!auditor) {
        return;
    }
    auditor_free(auditor->release);
    watch_free(auditor->seen);
    watch_free(auditor->fresh);
    census_free(&auditor->census);
    fields_free(auditor->fields);
    player_free(auditor->player);
    probe_free(&auditor->probe);
    hmfree(auditor->solos);
    arrfree(auditor->whats);
    arrfree(auditor->sightings);
    text_free(&auditor->gap);
    free(auditor);
}

static uint64_t step_key(const struct op_step *step)
{
    return config_hash(&step->config, space_axes(step->rules->space)) + choice_mix((uintptr_t)step_op(step));
}

/* The model has a few dozen phrases for undefined behaviour; past 64 of them, the last bit stands for the rest. */
static uint64_t fault_bit(struct auditor *auditor, const char *what)
{
    size_t at = 0;
    while (at < arrlenu(auditor->whats) && auditor->whats[at] != what) {
        at++;
    }
    if (at == arrlenu(auditor->whats)) {
        arrput(auditor->whats, what);
    }
    return UINT64_C(1) << (at < 63 ? at : 63);
}

static struct solo run_fresh(struct auditor *auditor, const struct op_step *step)
{
    const uint64_t key = step_key(step);
    struct sequence alone = {1, {{step->rules, step->config}}};
    struct solo solo = {player_run(auditor->player, &alone, (struct play){auditor->fresh})};
    for (size_t i = 0; i < arrlenu(auditor->player->faults); i++) {
        solo.finishes &= auditor->player->faults[i].kind != FAULT_UNBALANCED;
        solo.faults |= fault_bit(auditor, auditor->player->faults[i].what);
    }
    if (hmlenu(auditor->solos) >= SOLOS_KEPT) {
        hmfree(auditor->solos);
    }
    hmput(auditor->solos, key, solo);
    auditor->fresh_key = key;
    return solo;
}

static struct solo solo_of(struct auditor *auditor, const struct op_step *step)
{
    const uint64_t key = step_key(step);
    const ptrdiff_t known = hmgeti(auditor->solos, key);
    return known >= 0 ? auditor->solos[known].value : run_fresh(auditor, step);
}

static enum audit_end give_up(struct auditor *auditor, unsigned step, struct place place, const char *why)
{
    auditor->gap_step = step;
    text_clear(&auditor->gap);
    if (place.file && *place.file) {
        text_add(&auditor->gap, "%s:%u: ", place.file, place.line);
    }
    text_add(&auditor->gap, "%s", why);
    return AUDIT_NOT_CHECKED;
}

static enum audit_end check_built(struct auditor *auditor, const struct sequence *sequence)
{
    for (unsigned i = 0; i < sequence->count; i++) {
        const struct variant_build *build = stage_status(auditor->stage, &sequence->steps[i]);
        if (!build) {
            return AUDIT_UNWANTED;
        }
        if (build->status == VARIANT_REFUSED) {
            return AUDIT_UNSOUND;
        }
        if (build->status != VARIANT_BUILT) {
            return give_up(auditor, i, build->place, build->reason);
        }
    }
    return auditor->fields ? AUDIT_DONE
                           : give_up(auditor, 0, (struct place){0}, "no cfg_defines.h of the tree's names any field");
}

static void add_fault(struct auditor *auditor, enum verdict verdict, const char *rule, const char *what,
                      struct origin origin, unsigned order)
{
    sighting_add(&auditor->sightings, &(struct sighting){CHECK_LEAKED_STATE, verdict, rule, what,
                                                         order == ORDER_KIND ? NULL : "in some orders of the threads",
                                                         .at = origin, .by = origin});
}

/* A thread that waits for a semaphore is usually held up by one that waits for a bank. */
static enum audit_end judge_ends(struct auditor *auditor, unsigned order)
{
    static const enum thread likeliest[THREAD_COUNT] = {THREAD_MATH, THREAD_UNPACK, THREAD_SFPU, THREAD_PACK};
    const struct player *player = auditor->player;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const enum thread_end end = player->outcome.threads[thread].end;
        if (end == THREAD_CUT || end == THREAD_TRAPPED) {
            return give_up(auditor, player->ends[thread].step, player->ends[thread].trail->site,
                           end == THREAD_CUT ? "still running at the step bound"
                                             : "stopped at a trap or an endless loop");
        }
    }
    for (size_t i = 0; !player->outcome.faults[FAULT_WILD].rule && i < THREAD_COUNT; i++) {
        const struct thread_outcome *outcome = &player->outcome.threads[likeliest[i]];
        if (outcome->end == THREAD_STUCK) {
            add_fault(auditor, VERDICT_DEADLOCK, RULE_ANY_ORDER, outcome->waits_for, player->ends[likeliest[i]], order);
            break;
        }
    }
    return AUDIT_DONE;
}

/* Undefined behaviour that an op shows by itself is the asserts check's to report. After any other, nothing that
 * follows in the run means much. */
static enum audit_end judge_faults(struct auditor *auditor, uint64_t known, unsigned order)
{
    const struct player *player = auditor->player;
    for (const struct played_fault *fault = player->faults; fault < player->faults + arrlenu(player->faults); fault++) {
        if (fault->kind == FAULT_GAP) {
            return give_up(auditor, fault->origin.step, fault->origin.trail->site, fault->what);
        }
        if (fault->kind == FAULT_UNBALANCED) {
            add_fault(auditor, VERDICT_DEADLOCK, fault->rule, fault->what, fault->origin, order);
        } else if (fault->kind != FAULT_STALE_LOAD && !(known & fault_bit(auditor, fault->what))) {
            add_fault(auditor, VERDICT_UNDEFINED, fault->rule, fault->what, fault->origin, order);
            return AUDIT_DONE;
        }
    }
    return judge_ends(auditor, order);
}

/* A leak often ends in undefined behaviour on its thread, and is the better account of it. */
static void drop_consequences(struct auditor *auditor)
{
    unsigned leaking = 0;
    for (size_t i = 0; i < arrlenu(auditor->sightings); i++) {
        leaking |= auditor->sightings[i].verdict == VERDICT_LEAK ? 1u << auditor->sightings[i].by.thread : 0;
    }
    for (size_t i = arrlenu(auditor->sightings); i-- > 0;) {
        if (auditor->sightings[i].verdict == VERDICT_UNDEFINED && (leaking >> auditor->sightings[i].at.thread & 1)) {
            arrdel(auditor->sightings, i);
        }
    }
}

static unsigned steps_without_uninit(const struct sequence *sequence)
{
    unsigned steps = 0;
    for (unsigned i = 0; i < sequence->count; i++) {
        steps |= (unsigned)sequence->steps[i].skips_uninit << i;
    }
    return steps;
}

static void judge_leaks(struct auditor *auditor, const struct sequence *sequence)
{
    struct leak_question question = {auditor->fields, &auditor->fresh->ledger, &auditor->seen->ledger};
    for (question.step = 1; question.step < sequence->count; question.step++) {
        const struct op_step *step = &sequence->steps[question.step];
        if (auditor->fresh_key != step_key(step)) {
            run_fresh(auditor, step);
        }
        question.steps_without_uninit = steps_without_uninit(sequence) & ((1u << question.step) - 1);
        question.kernel = step->joint == JOINT_NEW_KERNEL ? question.step : question.kernel;
        leaks_find(&question, &auditor->sightings);
    }
}

enum audit_end auditor_run(struct auditor *auditor, struct sequence *sequence, unsigned orders,
                           const struct sync_change *change)
{
    enum audit_end end = check_built(auditor, sequence);
    uint64_t known = 0;
    ARRAY_CLEAR(auditor->sightings);
    auditor->release_has_run = false;
    auditor->orders = orders;
    for (unsigned i = 0; end == AUDIT_DONE && i < sequence->count; i++) {
        const struct solo solo = solo_of(auditor, &sequence->steps[i]);
        end = solo.finishes || sequence->count == 1 ? AUDIT_DONE : AUDIT_UNSOUND;
        known |= solo.faults;
    }
    auditor->seen->census = change ? NULL : &auditor->census;
    for (unsigned order = ORDER_KIND; end == AUDIT_DONE && order < ORDER_COUNT; order++) {
        if (order != ORDER_KIND && !(orders >> order & 1)) {
            continue;
        }
        const bool finished = player_run(auditor->player, sequence, (struct play){auditor->seen, order, change});
        if (finished) {
            watch_end(auditor->seen, steps_without_uninit(sequence));
        }
        for (size_t i = 0; i < arrlenu(auditor->seen->sightings); i++) {
            sighting_add(&auditor->sightings, &auditor->seen->sightings[i]);
        }
        end = judge_faults(auditor, known, order);
        if (order == ORDER_KIND) {
            auditor->finished = finished && !auditor->player->outcome.faults[FAULT_UNBALANCED].rule;
        }
        if (!finished) {
            break;
        }
        if (order == ORDER_KIND) {
            judge_leaks(auditor, sequence);
        }
    }
    drop_consequences(auditor);
    if (end == AUDIT_DONE && auditor->finished && orders && !change && sequence->count > 1 &&
        (session_checks(&auditor->stage->session->options) & FROM(RESULTS))) {
        tiles_judge(auditor, sequence);
    }
    return end;
}

bool auditor_release_shows(struct auditor *auditor, const struct sequence *sequence, const struct sighting *sighting)
{
    struct auditor *release = auditor->release;
    if (!release) {
        return true;
    }
    if (!auditor->release_has_run) {
        struct sequence same = *sequence;
        for (struct op_step *step = same.steps; step < same.steps + same.count; step++) {
            step->rules = &stage_rig(release->stage, step_op(step))->validity.constraints;
        }
        auditor_run(release, &same, auditor->orders, NULL);
        auditor->release_has_run = true;
    }
    for (size_t i = 0; i < arrlenu(release->sightings); i++) {
        if (sighting_same_cause(&release->sightings[i], sighting)) {
            return true;
        }
    }
    return false;
}
