/* The checks on written cases and reproducers, and the ways in from the command line. */
#include <assert.h>

#include "base/interrupt.h"
#include "generators/llk_case.h"
#include "generators/sequence_case.h"
#include "harness/checks/sequences/check.h"
#include "harness/checks/sequences/generated.h"
#include "harness/checks/sequences/rows.h"
#include "harness/ops/entries.h"

/* For one case on one chip. Past the first number, each sequence runs in the kindest order and in one other. --budget
 * scales the second. */
enum { SEQUENCES_IN_ALL_ORDERS = 64, SEQUENCES_MAX = 16384 };

/* One case file on one chip. */
struct script {
    const struct node *root;
    enum chip chip;
    struct sequence *sequences; /* stb_ds array */
    size_t left_out;            /* entries with no valid configuration */
    bool exhaustive;
};

struct reading_room {
    struct session *session;
    struct entries entries;
    struct script *scripts; /* stb_ds array */
    struct sequence_images *image_sets[CHIP_COUNT];
};

/* An entry's valid configurations. The others are the asserts check's. */
struct part {
    const struct node *node;
    struct op_step step;
    struct config *configs;
};

static bool read_part(struct sequence_images *image_set, const struct entry *entry, struct part *part,
                      struct error *error)
{
    const struct validity *validity = &sequence_images_op_runner(image_set, entry->op)->validity;
    *part = (struct part){entry->node, {&validity->constraints}};
    for (size_t i = 0; i < arrlenu(entry->configs); i++) {
        if (validity_judge(validity, &entry->configs[i]).standing == STANDING_VALID) {
            arrput(part->configs, entry->configs[i]);
        }
    }
    return sequence_case_read_boundary(entry->node, &part->step, error);
}

static bool settle_boundary(const struct part *part, struct op_step *step, bool is_first, struct error *error)
{
    const enum boundary closest = is_first ? BOUNDARY_NEW_KERNEL : step_closest_boundary(step - 1, step);
    if (step->boundary == BOUNDARY_COUNT || is_first) {
        step->boundary = closest;
    }
    return step->boundary <= closest ||
           node_fail(node_get(part->node, LLK_CASE_FOLLOWS), error,
                     closest == BOUNDARY_NEW_KERNEL ? "write new_kernel, or leave it out"
                                                    : "write new_section, or leave it out",
                     "%s cannot follow %s so closely, with these values", step_op(step)->name, step_op(step - 1)->name);
}

/* Every combination of the parts' configurations or, if there are too many, ones that are drawn. */
static bool add_window(struct script *script, struct sequence_images *image_set, const struct part *parts,
                       unsigned count, struct error *error)
{
    const size_t most =
        count == 1 ? LLK_CASE_COMBINATIONS_MAX : 1 + (size_t)((SEQUENCES_MAX - 1) * image_set->session->options.budget);
    size_t combinations = 1;
    for (unsigned i = 0; i < count && combinations <= most; i++) {
        combinations *= arrlenu(parts[i].configs);
    }
    struct choices from = choices_from_seed(image_set->session->options.seed);
    script->exhaustive &= combinations <= most;
    for (size_t turn = 0; turn < combinations && turn < most; turn++) {
        struct sequence sequence = {count};
        for (size_t i = 0, rest = turn; i < count; i++) {
            const uint32_t size = (uint32_t)arrlenu(parts[i].configs);
            assert(size > 0);
            sequence.steps[i] = parts[i].step;
            sequence.steps[i].config = parts[i].configs[combinations <= most ? rest % size : choice_draw(&from, size)];
            rest /= size;
            if (!settle_boundary(&parts[i], &sequence.steps[i], i == 0, error)) {
                return false;
            }
            sequence_images_want(image_set, &sequence.steps[i]);
        }
        arrput(script->sequences, sequence);
    }
    return true;
}

/* A list that is longer than a sequence is run in windows, each of which starts with the last op of the one before. */
static bool add_script(struct reading_room *room, const struct entry *entries, size_t count, struct error *error)
{
    const enum chip chip = entries->chip_context->facts.chip;
    struct sequence_images **image_set = &room->image_sets[chip];
    struct part *parts = NULL;
    bool ok = true;
    *image_set = *image_set ? *image_set : sequence_images_new(room->session, &entries->chip_context->facts);
    arrput(room->scripts, ((struct script){entries->root, chip, .exhaustive = true}));
    for (size_t i = 0; ok && i < count; i++) {
        struct part part;
        ok = read_part(*image_set, &entries[i], &part, error);
        if (part.configs) {
            arrput(parts, part);
        }
    }
    arrlast(room->scripts).left_out = count - arrlenu(parts);
    for (size_t first = 0; ok && first + (first > 0) < arrlenu(parts); first += SEQUENCE_STEPS_MAX - 1) {
        const size_t left = arrlenu(parts) - first;
        ok = add_window(&arrlast(room->scripts), *image_set, parts + first,
                        (unsigned)(left < SEQUENCE_STEPS_MAX ? left : SEQUENCE_STEPS_MAX), error);
    }
    for (size_t i = 0; i < arrlenu(parts); i++) {
        arrfree(parts[i].configs);
    }
    arrfree(parts);
    return ok;
}

static bool read_scripts(struct reading_room *room, const struct node *const *roots, size_t count, struct error *error)
{
    bool ok = entries_read(&room->entries, room->session, roots, count, error);
    const struct entry *entries = room->entries.items;
    for (size_t first = 0, end = 0; ok && first < arrlenu(entries); first = end) {
        while (end < arrlenu(entries) && entries[end].root == entries[first].root &&
               entries[end].chip_context == entries[first].chip_context) {
            end++;
        }
        ok = add_script(room, entries + first, end - first, error);
    }
    return ok;
}

static void try_sequence(struct sequence_triage *triage, struct redundant_sync *redundant_sync,
                         struct sequence *sequence, unsigned orders)
{
    const enum audit_end end = sequence_triage_try(triage, sequence, orders);
    if (end == AUDIT_DONE) {
        redundant_sync_note(redundant_sync, sequence);
    }
    if (end == AUDIT_UNSOUND) {
        sequence_triage_try_apart(triage, sequence);
    }
    for (unsigned left = session_checks(&triage->checker->image_set->session->options) & SEQUENCE_CHECKS;
         end == AUDIT_UNSOUND && !triage->leaves_solo_hangs && left != 0; left &= left - 1) {
        report_add_gap(&triage->gaps, (struct report_gap){triage->checker->image_set->facts.chip,
                                                          (enum check)__builtin_ctz(left), "a written sequence",
                                                          "one of its ops is refused, or does not finish by itself"});
    }
}

static void add_runs(struct session *session, const struct script *script, struct report *part, double seconds)
{
    const unsigned checks = session_checks(&session->options) & SEQUENCE_CHECKS;
    report_sort(part);
    for (enum check check = 0; check < CHECK_COUNT; check++) {
        struct report_run run = {script->chip,
                                 check,
                                 script->root->file,
                                 .cases = arrlenu(script->sequences),
                                 .exhaustive = script->exhaustive,
                                 .seconds = seconds / __builtin_popcount(checks)};
        for (size_t i = arrlenu(part->findings); i-- > 0;) {
            const struct finding *found = &part->findings[i];
            run.finding =
                found->check == check && verdict_severity(found->verdict) <= part->fail_on ? found->id : run.finding;
        }
        /* The results check has its own run, of each op by itself. A tile that the sequence spoils adds one. */
        if (!(checks >> check & 1) && !(check == CHECK_RESULTS && run.finding)) {
            continue;
        }
        if (!script->sequences && session->options.checks) {
            report_add_gap(part,
                           (struct report_gap){run.chip, check, run.name, "none of its ops has a valid configuration"});
        }
        if (!script->exhaustive && session->options.require_proof) {
            report_add_gap(part, (struct report_gap){
                                     run.chip, check, run.name,
                                     "its ops' combinations were only sampled; raise --budget, list fewer values, or "
                                     "accept that with --require-proof=no"});
        }
        run.verdict = report_verdict_name(report_verdict(part, 0, 1u << check));
        run.note = script->left_out
                       ? arena_format(&part->arena, "leaves out %zu ops that are not valid", script->left_out)
                       : NULL;
        if (script->sequences) {
            report_add_run(part, run);
        }
    }
}

/* `all` gathers the causes of every script, which the speed verdicts must know. */
static void run_script(struct session *session, struct script *script, struct sequence_triage *all,
                       struct redundant_sync *redundant_sync)
{
    const double start = session_clock();
    struct sequence_triage triage = {all->checker, session_checks(&session->options) & FROM(ASSERTS)};
    struct report part = report_part(&session->report);
    session_status(session, "sequences: %s", script->root->file);
    for (size_t i = 0; i < arrlenu(script->sequences) && !interrupt_signal(); i++) {
        try_sequence(&triage, redundant_sync, &script->sequences[i],
                     i < SEQUENCES_IN_ALL_ORDERS ? ORDERS_ALL : 2u << i % (ORDER_COUNT - 1));
    }
    sequence_triage_report(&triage, session->options.shrink, &part);
    add_runs(session, script, &part, session_clock() - start);
    report_absorb(&session->report, &part);
    for (size_t i = 0; i < arrlenu(triage.groups); i++) {
        arrput(all->groups, triage.groups[i]);
        triage.groups[i].ops = NULL;
    }
    report_free(&part);
    sequence_triage_free(&triage);
}

static bool run_scripts(struct reading_room *room, bool is_audit, struct error *error)
{
    struct sequence_triage harvests[CHIP_COUNT] = {0};
    struct redundant_sync speeds[CHIP_COUNT] = {0};
    struct chip_rows rows[CHIP_COUNT] = {0};
    bool ok = true;
    for (struct script *script = room->scripts; ok && script < room->scripts + arrlenu(room->scripts); script++) {
        struct sequence_triage *all = &harvests[script->chip];
        ok = all->checker || (all->checker = sequence_checker_new(room->image_sets[script->chip], error));
        speeds[script->chip].triage = all;
        rows[script->chip] = (struct chip_rows){all, &speeds[script->chip]};
        if (ok) {
            run_script(room->session, script, all, &speeds[script->chip]);
        }
    }
    for (enum chip chip = 0; ok && is_audit && chip < CHIP_COUNT; chip++) {
        if (rows[chip].triage && (session_checks(&room->session->options) & FROM(RECONFIG_STALL))) {
            redundant_sync_judge(&speeds[chip], &room->session->report);
        }
    }
    if (ok && is_audit) {
        rows_publish(room->session, rows, true);
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        redundant_sync_free(&speeds[chip]);
        sequence_triage_free(&harvests[chip]);
        sequence_checker_free(harvests[chip].checker);
    }
    return ok;
}

static bool check_written(struct session *session, const struct node *const *roots, size_t count, bool is_audit,
                          struct error *error)
{
    struct reading_room room = {session};
    struct sequence_images *image_sets[CHIP_COUNT];
    size_t sequence_images_count = 0;
    bool ok = read_scripts(&room, roots, count, error);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (room.image_sets[chip]) {
            image_sets[sequence_images_count++] = room.image_sets[chip];
        }
    }
    ok = ok && sequence_images_build(image_sets, sequence_images_count, session->options.jobs, error) &&
         run_scripts(&room, is_audit, error);
    for (size_t i = 0; i < arrlenu(room.scripts); i++) {
        arrfree(room.scripts[i].sequences);
    }
    for (size_t i = 0; i < sequence_images_count; i++) {
        sequence_images_add_coverage(image_sets[i], session->coverage);
        sequence_images_free(image_sets[i]);
    }
    arrfree(room.scripts);
    entries_free(&room.entries);
    return ok;
}

bool sequences_conform(struct session *session, unsigned chips, struct error *error)
{
    return generated_check(session, chips, false, error);
}

bool sequences_run(struct session *session, const struct node *const *roots, size_t count, struct error *error)
{
    return check_written(session, roots, count, false, error);
}

bool sequences_audit(struct session *session, const struct node *const *roots, size_t count, struct error *error)
{
    return count ? check_written(session, roots, count, true, error)
                 : generated_check(session, session_chips(&session->options), true, error);
}
