/* The checks on written cases and reproducers. */
#include <assert.h>

#include "base/interrupt.h"
#include "generators/llk_case.h"
#include "generators/sequence_case.h"
#include "harness/checks/sequences/campaign.h"
#include "harness/checks/sequences/check.h"
#include "harness/ops/entries.h"

/* For one case on one chip. Past the first number, each sequence runs in the default order and in one other. --budget
 * scales the second. */
enum { SEQUENCES_IN_ALL_ORDERS = 64, SEQUENCES_MAX = 16384 };

/* One case file on one chip. */
struct written_case {
    const struct node *root;
    enum chip chip;
    size_t first, end; /* positions in the chip's list */
    size_t left_out;   /* entries with no valid configuration */
    bool exhaustive;
    struct sequence_results *results;
    struct report report;
    double seconds;
};

struct written {
    struct sequence_campaign sequences;
    struct entries entries;
    struct written_case *cases; /* stb_ds array */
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
static bool add_window(struct written_case *file, struct sequence_chip *chip, const struct part *parts, unsigned count,
                       struct error *error)
{
    struct sequence_images *image_set = chip->image_set;
    const size_t most =
        count == 1 ? LLK_CASE_COMBINATIONS_MAX : 1 + (size_t)((SEQUENCES_MAX - 1) * image_set->session->options.budget);
    size_t combinations = 1;
    for (unsigned i = 0; i < count && combinations <= most; i++) {
        combinations *= arrlenu(parts[i].configs);
    }
    struct choices from = choices_from_seed(image_set->session->options.seed);
    file->exhaustive &= combinations <= most;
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
        const size_t place = file->end++ - file->first;
        sequence_list_add(&chip->list, &sequence,
                          place < SEQUENCES_IN_ALL_ORDERS ? ORDERS_ALL : 2u << place % (ORDER_COUNT - 1));
    }
    return true;
}

/* A list that is longer than a sequence is run in windows, each of which starts with the last op of the one before. */
static bool add_case(struct written *written, const struct entry *entries, size_t count, struct error *error)
{
    const struct chip_facts *facts = &entries->chip_context->facts;
    struct session *session = written->sequences.campaign.session;
    struct sequence_chip *chip = &written->sequences.chips[facts->chip];
    const size_t position = arrlenu(chip->list.items);
    struct part *parts = NULL;
    bool ok = true;
    chip->image_set = chip->image_set ? chip->image_set : sequence_images_new(session, facts);
    for (size_t i = 0; ok && i < count; i++) {
        struct part part;
        ok = read_part(chip->image_set, &entries[i], &part, error);
        if (part.configs) {
            arrput(parts, part);
        }
    }
    arrput(written->cases,
           ((struct written_case){entries->root, facts->chip, position, position, count - arrlenu(parts), true,
                                  sequence_results_new(session), report_part(&session->report)}));
    for (size_t first = 0; ok && first + (first > 0) < arrlenu(parts); first += SEQUENCE_STEPS_MAX - 1) {
        const size_t left = arrlenu(parts) - first;
        ok = add_window(&arrlast(written->cases), chip, parts + first,
                        (unsigned)(left < SEQUENCE_STEPS_MAX ? left : SEQUENCE_STEPS_MAX), error);
    }
    for (size_t i = 0; i < arrlenu(parts); i++) {
        arrfree(parts[i].configs);
    }
    arrfree(parts);
    return ok;
}

static bool plan_slices(struct campaign *campaign, struct error *error)
{
    struct written *written = (struct written *)campaign;
    (void)error;
    for (const struct written_case *file = written->cases; file < written->cases + arrlen(written->cases); file++) {
        sequence_campaign_add_slices(&written->sequences, file->chip, file->root->file, file->first, file->end);
    }
    return true;
}

/* It reports an op that is refused, or that hangs by itself. */
static bool has_asserts_check(const struct session *session)
{
    return session_checks(&session->options) & FROM(ASSERTS);
}

static void try_apart(const struct session *session, const struct sequence_chip *chip, size_t position,
                      struct sequence_triage *triage)
{
    struct sequence sequence;
    sequence_list_get(&chip->list, position, &sequence);
    sequence_triage_try_apart(triage, &sequence);
    for (unsigned left = session_checks(&session->options) & SEQUENCE_CHECKS; !has_asserts_check(session) && left != 0;
         left &= left - 1) {
        report_add_gap(&triage->gaps, (struct report_gap){chip->image_set->facts.chip, (enum check)__builtin_ctz(left),
                                                          "a written sequence",
                                                          "one of its ops is refused, or does not finish by itself"});
    }
}

static bool run_slice(struct campaign *campaign, struct task *task, struct error *error)
{
    struct sequence_campaign *sequences = (struct sequence_campaign *)campaign;
    struct sequence_chip *chip = &sequences->chips[task->chip];
    const struct sequence_slice *slice = &sequences->slices[task->item];
    if (!sequence_chip_lend(chip, slice->results, error)) {
        return false;
    }
    for (size_t i = slice->first; i < slice->end && !interrupt_signal(); i++) {
        if (sequence_chip_try(chip, i, slice->results) == AUDIT_UNSOUND) {
            try_apart(campaign->session, chip, i, &slice->results->triage);
        }
    }
    sequence_chip_take_back(chip, slice->results);
    return true;
}

static bool plan_findings(struct campaign *campaign, struct error *error)
{
    struct written *written = (struct written *)campaign;
    const struct sequence_slice *slices = written->sequences.slices;
    (void)error;
    for (size_t i = 0, slice = 0; i < arrlenu(written->cases); i++) {
        struct written_case *file = &written->cases[i];
        struct sequence_results **all = &written->sequences.chips[file->chip].results;
        for (size_t at = file->first; at < file->end; at = slices[slice++].end) {
            sequence_results_merge(file->results, slices[slice].results);
            file->seconds += campaign->ended[slice].seconds;
        }
        *all = *all ? *all : sequence_results_new(campaign->session);
        sequence_results_merge(*all, file->results);
        campaign_add_task(campaign, file->chip, file->root->file, i);
    }
    return true;
}

static bool make_findings(struct campaign *campaign, struct task *task, struct error *error)
{
    struct written *written = (struct written *)campaign;
    struct written_case *file = &written->cases[task->item];
    struct sequence_chip *chip = &written->sequences.chips[task->chip];
    if (!sequence_chip_lend(chip, file->results, error)) {
        return false;
    }
    const bool ok = sequence_triage_report(&file->results->triage, campaign->session->options.shrink, &file->report,
                                           has_asserts_check(campaign->session) ? NULL : &file->report, error);
    sequence_chip_take_back(chip, file->results);
    return ok;
}

static bool plan_syncs(struct campaign *campaign, struct error *error)
{
    const struct session_options *options = &campaign->session->options;
    (void)error;
    for (enum chip chip = 0;
         options->prints_rows && (session_checks(options) & FROM(RECONFIG_STALL)) && chip < CHIP_COUNT; chip++) {
        if (((struct sequence_campaign *)campaign)->chips[chip].results) {
            campaign_add_task(campaign, chip, "guards", 0);
        }
    }
    return true;
}

static bool judge_syncs(struct campaign *campaign, struct task *task, struct error *error)
{
    struct sequence_chip *chip = &((struct sequence_campaign *)campaign)->chips[task->chip];
    if (!sequence_chip_lend(chip, chip->results, error)) {
        return false;
    }
    sequence_chip_judge_syncs(chip, &task->report);
    sequence_chip_take_back(chip, chip->results);
    return true;
}

static void add_runs(const struct session *session, struct written_case *file)
{
    struct report *part = &file->report;
    const unsigned checks = session_checks(&session->options) & SEQUENCE_CHECKS;
    report_sort(part);
    for (enum check check = 0; check < CHECK_COUNT; check++) {
        struct report_run run = {file->chip,
                                 check,
                                 file->root->file,
                                 .cases = file->end - file->first,
                                 .exhaustive = file->exhaustive,
                                 .seconds = file->seconds / __builtin_popcount(checks)};
        for (size_t i = arrlenu(part->findings); i-- > 0;) {
            const struct finding *found = &part->findings[i];
            run.finding =
                found->check == check && verdict_severity(found->verdict) <= part->fail_on ? found->id : run.finding;
        }
        /* The results check has its own run, of each op by itself. A tile that the sequence spoils adds one. */
        if (!(checks >> check & 1) && !(check == CHECK_RESULTS && run.finding)) {
            continue;
        }
        if (run.cases == 0 && session->options.checks) {
            report_add_gap(part,
                           (struct report_gap){run.chip, check, run.name, "none of its ops has a valid configuration"});
        }
        if (!file->exhaustive && session->options.require_proof) {
            report_add_gap(part, (struct report_gap){
                                     run.chip, check, run.name,
                                     "its ops' combinations were only sampled; raise --budget, list fewer values, or "
                                     "accept that with --require-proof=no"});
        }
        run.verdict = report_verdict_name(report_verdict(part, 0, 1u << check));
        run.note =
            file->left_out ? arena_format(&part->arena, "leaves out %zu ops that are not valid", file->left_out) : NULL;
        if (run.cases > 0) {
            report_add_run(part, run);
        }
    }
}

static bool report_written(struct campaign *campaign, struct error *error)
{
    struct written *written = (struct written *)campaign;
    struct session *session = campaign->session;
    (void)error;
    for (size_t i = 0; i < arrlenu(written->cases); i++) {
        add_runs(session, &written->cases[i]);
        report_absorb(&session->report, &written->cases[i].report);
    }
    if (session->options.prints_rows) {
        for (size_t i = 0; i < arrlenu(campaign->ended); i++) {
            report_absorb(&session->report, &campaign->ended[i].report);
        }
        sequence_campaign_publish(&written->sequences);
    }
    sequence_campaign_add_coverage(&written->sequences);
    return true;
}

static void free_written(struct campaign *campaign)
{
    struct written *written = (struct written *)campaign;
    for (size_t i = 0; i < arrlenu(written->cases); i++) {
        sequence_results_free(written->cases[i].results);
        report_free(&written->cases[i].report);
    }
    sequence_campaign_free(&written->sequences);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        sequence_images_free(written->sequences.chips[chip].image_set);
    }
    arrfree(written->cases);
    entries_free(&written->entries);
    free(written);
}

bool sequences_plan_written(struct session *session, const struct node *const *roots, size_t count,
                            struct campaign ***campaigns, struct error *error)
{
    static const struct task_group groups[] = {
        {"sequences: building", sequence_campaign_plan_builds, sequence_campaign_build},
        {"sequences: building the release", sequence_campaign_plan_release_builds, sequence_campaign_build},
        {"sequences", plan_slices, run_slice},
        {"sequences: findings", plan_findings, make_findings},
        {"sequences: guards that block a RISC", plan_syncs, judge_syncs},
    };
    static const struct campaign_type type = {groups, COUNT_OF(groups), report_written, free_written};
    struct written *written = memory_new(1, sizeof *written);
    written->sequences.campaign = (struct campaign){&type, session};
    arrput(*campaigns, &written->sequences.campaign);
    bool ok = entries_read(&written->entries, session, roots, count, error);
    for (size_t first = 0, end; ok && first < arrlenu(written->entries.items); first = end) {
        end = entries_end_of_case(&written->entries, first);
        ok = add_case(written, written->entries.items + first, end - first, error);
    }
    return ok;
}
