#include "harness/checks/noc_sync/check.h"

#include <string.h>

#include "base/files.h"
#include "generators/handshake/calls.h"
#include "generators/handshake/handshake.h"
#include "harness/capture/replay.h"
#include "harness/checks/noc_sync/kernel_list.h"
#include "oracles/noc/expected.h"
#include "oracles/noc/reference.h"

/* For each chip and protocol: how many correct handshakes, and how many with each mistake. */
enum { CORRECT_CASES = 64, CASES_PER_MISTAKE = 6 };
/* For each tensor, form and direction, besides the plainest program. */
enum { TENSOR_DRAWS = 3 };
enum { HEADER_BYTES_MAX = 16 << 20 };
#define CONFORM_BUDGET (SEARCH_DEFAULT_BUDGET / 10)

static const char quasar_limits[] = "implicit synchronisation by interrupt, compute kernels, packet tags, address "
                                    "generators and the local DMA engine "
                                    "are not modelled, and a program that uses one is INCOMPLETE; a case has no "
                                    "kernels of several threads, and no buffers of several producers or consumers";

/* What became of some tasks. */
struct totals {
    size_t cases, trials, sampled, unchecked, replayed;
    unsigned verdicts;
    const char *why_sampled;
};

static void count_task(struct totals *totals, const struct noc_task *task)
{
    const struct search_result *result = &task->result;
    totals->cases++;
    totals->trials += result->trials;
    totals->replayed += result->replayed;
    totals->verdicts |= task->verdicts;
    totals->unchecked += noc_task_has_gap(task);
    if (result->sampled != NULL) {
        totals->sampled++;
        totals->why_sampled = result->sampled;
    }
}

static const char *verdict_of(const struct totals *totals)
{
    for (enum verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        if ((totals->verdicts >> verdict & 1) && verdict_severity(verdict) == SEVERITY_ERROR) {
            return verdict_name(verdict);
        }
    }
    return totals->unchecked > 0   ? "INCOMPLETE"
           : totals->verdicts != 0 ? verdict_name(VERDICT_LATENT)
           : totals->sampled > 0   ? "NO-FAULT-FOUND"
                                   : "SAFE";
}

static bool is_exhaustive(const struct totals *totals)
{
    return totals->unchecked == 0 && totals->sampled == 0 && (totals->verdicts & ~(1U << VERDICT_LATENT)) == 0;
}

static const char *method_of(const struct totals *totals, struct arena *arena)
{
    if (totals->sampled > 0) {
        return arena_format(arena, "%zu schedules run; %zu case%s only sampled, because %s", totals->trials,
                            totals->sampled, totals->sampled == 1 ? "" : "s", totals->why_sampled);
    }
    if (totals->replayed == totals->cases) {
        return "the recorded schedule fails again";
    }
    return arena_format(arena, is_exhaustive(totals) ? "every schedule covered, in %zu run%s" : "%zu schedule%s run",
                        totals->trials, totals->trials == 1 ? "" : "s");
}

/* `audits` is NULL, or has one for each chip. */
static void gather_rows(struct noc_task *task, struct noc_audit *audits)
{
    const bool sampled = !task->result.exhaustive;
    if (audits != NULL) {
        noc_audit_add_files(&audits[task->chip], task->audit.files, arrlenu(task->audit.files));
    }
    for (size_t i = 0; audits != NULL && i < arrlenu(task->audit.rows); i++) {
        task->audit.rows[i].coverage = noc_task_has_gap(task) ? COVERAGE_CUT
                                       : sampled              ? COVERAGE_SAMPLED
                                                              : COVERAGE_ALL;
        noc_audit_add(&audits[task->chip], &task->audit.rows[i]);
    }
}

static void free_tasks(struct noc_task *tasks)
{
    for (size_t i = 0; i < arrlenu(tasks); i++) {
        noc_task_free(&tasks[i]);
    }
    arrfree(tasks);
}

void noc_report_case(struct session *session, struct noc_task *tasks, enum chip chip, double seconds,
                     struct noc_audit *audits)
{
    struct totals totals = {0};
    struct arena arena = {0};
    const struct finding *gravest = NULL;
    for (size_t i = 0; i < arrlenu(tasks); i++) {
        if (tasks[i].chip == chip && (!tasks[i].untouched || tasks[i].part.gaps != NULL)) {
            for (size_t j = 0; j < arrlenu(tasks[i].part.findings); j++) {
                const struct finding *finding = &tasks[i].part.findings[j];
                gravest = gravest == NULL || finding->verdict < gravest->verdict ? finding : gravest;
            }
            count_task(&totals, &tasks[i]);
            noc_task_report(&tasks[i], session);
            gather_rows(&tasks[i], audits);
        }
    }
    if (totals.cases > 0) {
        report_add_run(&session->report, (struct report_run){chip, CHECK_NOC_SYNC, tasks->name, verdict_of(&totals),
                                                             totals.cases, is_exhaustive(&totals),
                                                             seconds * (double)totals.cases / (double)arrlenu(tasks),
                                                             method_of(&totals, &arena), gravest ? gravest->id : NULL});
    }
    if (totals.sampled > 0 && session->options.require_proof) {
        report_add_gap(&session->report,
                       (struct report_gap){chip, CHECK_NOC_SYNC, tasks->name, method_of(&totals, &arena)});
    }
    arena_free(&arena);
}

static bool check_case(struct session *session, const struct node *root, struct noc_audit *audits, struct error *error)
{
    if (node_get(root, "capture") != NULL) {
        return capture_replay(session, root, audits, error);
    }
    const double start = session_clock();
    struct arena arena = {0};
    struct program_case source;
    struct noc_task *tasks = NULL;
    bool ok = program_case_read(&source, root, &arena, error);
    const unsigned chips = ok ? program_case_chips(&source, session->options.chips) : 0;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        for (size_t i = 0; (chips >> chip & 1) && i < source.combination_count; i++) {
            arrput(tasks, ((struct noc_task){&source, i, chip, root->file}));
        }
    }
    ok = ok &&
         noc_campaign_run(&(struct noc_campaign){session, tasks, arrlenu(tasks), SEARCH_DEFAULT_BUDGET, audits != NULL},
                          error);
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        noc_report_case(session, tasks, chip, session_clock() - start, audits);
    }
    free_tasks(tasks);
    arena_free(&arena);
    return ok;
}

bool noc_run(struct session *session, const struct node *root, struct error *error)
{
    return check_case(session, root, NULL, error);
}

/* Generated programs of one chip. The lists are stb_ds arrays, in step. */
struct batch {
    enum chip chip;
    const char *name;    /* of its run; NULL for the handshakes */
    const char *correct; /* what the report calls those that have no mistake */
    struct noc_task *tasks;
    struct noc_judgement *judgements;
    struct arena arena;
};

/* Frees the text. */
static bool add_program(struct batch *batch, const char *name, struct text *text, struct noc_judgement judgement,
                        struct error *error)
{
    struct program_case *source = arena_new(&batch->arena, 1, sizeof *source);
    const struct node *root;
    const bool ok = yaml_parse(name, text->bytes, text->size, &batch->arena, &root, error) &&
                    program_case_read(source, root, &batch->arena, error);
    if (ok && !judgement.unspecified) {
        arrput(batch->tasks, ((struct noc_task){source, 0, batch->chip, name, judgement.mistakes != 0}));
        arrput(batch->judgements, judgement);
    }
    text_free(text);
    return ok;
}

static bool add_handshake(struct batch *batch, const struct handshake *handshake, bool strict, struct error *error)
{
    struct text text = {0};
    const struct noc_judgement judgement = noc_reference(handshake, strict);
    handshake_write(handshake, &text);
    if (judgement.mistakes == 0) {
        noc_expect_handshake(handshake, &text);
    }
    return add_program(batch, handshake_protocols[handshake->protocol].name, &text, judgement, error);
}

static bool add_call_case(struct batch *batch, struct call_case description, bool strict, struct error *error)
{
    struct text text = {0};
    const struct noc_judgement judgement = noc_call_reference(&description, strict);
    call_write(&description, &text);
    if (judgement.mistakes == 0) {
        noc_expect_call(&description, &text);
    }
    return add_program(batch, CALLS_NAME, &text, judgement, error);
}

/* The call with each wait that covers it, and all the uses that this makes safe; then each of those uses with no wait,
 * which shows that a wait that returned early would be noticed. */
static bool add_call(struct batch *batch, const struct call_build *build, enum call call, bool strict,
                     struct error *error)
{
    unsigned used = 0;
    bool ok = true;
    for (enum call_wait wait = 0; ok && wait < WAIT_COUNT; wait++) {
        struct call_case description = {build, call, wait};
        if (call_exists(&description) && (noc_wait_covers(&description) || (call_infos[call].traits & IS_WHOLE))) {
            used |= description.uses = noc_safe_uses(&description, strict);
            ok = add_call_case(batch, description, strict, error);
        }
    }
    for (unsigned use = USE_SOURCE; ok && use <= USE_DESTINATION; use *= 2) {
        ok = !(used & use) || add_call_case(batch, (struct call_case){build, call, WAIT_NOT, use}, strict, error);
    }
    return ok;
}

static bool add_tensor_form(struct batch *batch, const struct call_build *build, uint32_t tensor, enum form form,
                            struct choices *choices, struct error *error)
{
    const uint32_t draws = form_infos[form].traits & IS_ONE_PROGRAM ? 0 : TENSOR_DRAWS;
    bool ok = true;
    for (uint32_t i = 0; ok && i < 2 * (1 + draws); i++) {
        if (tensor_has_form(build->chip, tensor, form, i % 2)) {
            const struct tensor_case description =
                tensor_draw(i < 2 ? &(struct choices){0} : choices, build, tensor, form, i % 2);
            struct text text = {0};
            tensor_write(&description, &text);
            noc_expect_tensor(&description, &text);
            ok = add_program(batch, TENSORS_NAME, &text, (struct noc_judgement){0}, error);
        }
    }
    return ok;
}

/* The first handshake of each sort fills the grid. */
static bool add_protocol(struct batch *batch, const struct session_options *options, enum handshake_protocol protocol,
                         struct error *error)
{
    const enum chip chip = batch->chip;
    struct choices choices = choices_from_seed(options->seed * 64 + (uint64_t)protocol * CHIP_COUNT + chip);
    bool ok = true;
    for (uint32_t i = 0; ok && i < CORRECT_CASES + MISTAKE_COUNT * CASES_PER_MISTAKE; i++) {
        const uint32_t seeded = i - CORRECT_CASES;
        struct handshake handshake = handshake_draw(&choices, chip, protocol, options->strict);
        if (i < CORRECT_CASES ? i < 2 : seeded % CASES_PER_MISTAKE == 0) {
            handshake_fill_grid(&handshake);
        }
        if (i < CORRECT_CASES ||
            handshake_spoil(&handshake, (enum handshake_mistake)(seeded / CASES_PER_MISTAKE), &choices)) {
            ok = add_handshake(batch, &handshake, options->strict, error);
        }
    }
    return ok;
}

static void report_batch(struct session *session, struct batch *batch, double seconds, struct noc_audit *audits)
{
    const enum chip chip = batch->chip;
    struct totals totals = {0};
    const size_t earlier = arrlenu(session->report.findings);
    size_t seeded = 0, caught = 0;
    for (size_t i = 0; i < arrlenu(batch->tasks); i++) {
        struct noc_task *task = &batch->tasks[i];
        const struct noc_judgement *judgement = &batch->judgements[i];
        const char *why = NULL;
        if (task->untouched) {
            continue;
        }
        if (judgement->mistakes == 0) {
            why = task->result.sampled;
            gather_rows(task, audits);
        } else if (task->verdicts & judgement->verdicts) {
            caught++;
        } else if (arrlenu(task->part.gaps) == 0) {
            why = arena_format(&batch->arena,
                               "a seeded mistake (%s) was not caught, so the check cannot vouch for this tree",
                               handshake_mistake_names[__builtin_ctz(judgement->mistakes)]);
        }
        if (why != NULL) {
            noc_task_add_gap(task, why);
        }
        seeded += judgement->mistakes != 0;
        task->verdicts = judgement->mistakes == 0 ? task->verdicts : 0;
        count_task(&totals, task);
        noc_task_report(task, session);
    }
    bool has_new = false;
    for (size_t i = earlier; i < arrlenu(session->report.findings); i++) {
        has_new |= !session->report.findings[i].waiver;
    }
    const char *note = arena_format(
        &batch->arena, "%zu %s%s%s", totals.cases - seeded, batch->correct,
        is_exhaustive(&totals) ? ", every schedule of each covered" : "",
        seeded > 0 ? arena_format(&batch->arena, "; %zu of %zu seeded mistakes caught", caught, seeded) : "");
    /* Like the other checks of a sign-off, it passes with faults that are all waived. */
    const bool is_waived = totals.verdicts != 0 && !has_new;
    const char *verdict = !is_waived ? verdict_of(&totals) : totals.unchecked > 0 ? "INCOMPLETE" : "PASS";
    if (totals.cases > 0) {
        report_add_run(&session->report, (struct report_run){chip, CHECK_NOC_SYNC, batch->name, verdict, totals.cases,
                                                             is_exhaustive(&totals), seconds, note});
    }
    if (totals.cases > 0 && chip == CHIP_QUASAR) {
        report_add_gap(&session->report,
                       (struct report_gap){chip, CHECK_NOC_SYNC, "other data movement", quasar_limits, true});
    }
}

/* Frees the batch, and runs it first if it is `whole`. */
static bool finish_batch(struct session *session, struct batch *batch, bool whole, double start,
                         struct noc_audit *audits, struct error *error)
{
    const struct noc_campaign campaign = {session,        batch->tasks,   arrlenu(batch->tasks),
                                          CONFORM_BUDGET, audits != NULL, true};
    const bool ok = whole && noc_campaign_run(&campaign, error);
    if (ok) {
        report_batch(session, batch, session_clock() - start, audits);
    }
    free_tasks(batch->tasks);
    arrfree(batch->judgements);
    arena_free(&batch->arena);
    return ok;
}

static bool is_wanted(const struct session_options *options, enum chip chip, const char *name)
{
    return session_selects(options, name) && session_takes(options, chip, name);
}

bool noc_tree_has_build(struct session *session, const struct call_build *build, const char *name)
{
    struct arena arena = {0};
    struct text header = {0};
    const bool has =
        build->header == NULL || (file_read(arena_format(&arena, "%s/%s", tree_root(session->tree), build->header),
                                            HEADER_BYTES_MAX, &header, &(struct error){0}) &&
                                  strstr(text_string(&header), build->needs) != NULL);
    if (!has) {
        report_add_gap(&session->report,
                       (struct report_gap){build->chip, CHECK_NOC_SYNC, name, build->otherwise, true});
    }
    text_free(&header);
    arena_free(&arena);
    return has;
}

static bool check_calls(struct session *session, enum chip chip, struct error *error)
{
    const double start = session_clock();
    const bool wanted = is_wanted(&session->options, chip, CALLS_NAME);
    struct batch batch = {chip, CALLS_NAME, "pairs of a transfer function and a wait"};
    const struct call_build *build;
    bool ok = true;
    for (size_t i = 0; wanted && (build = call_build_at(i)) != NULL; i++) {
        const bool runs = build->chip == chip && noc_tree_has_build(session, build, CALLS_NAME);
        for (enum call call = 0; ok && runs && call < CALL_COUNT; call++) {
            ok = add_call(&batch, build, call, session->options.strict, error);
        }
    }
    return finish_batch(session, &batch, ok, start, NULL, error);
}

static bool check_tensors(struct session *session, enum chip chip, struct error *error)
{
    const double start = session_clock();
    const bool wanted = is_wanted(&session->options, chip, TENSORS_NAME);
    struct batch batch = {chip, TENSORS_NAME, "walks over a tensor's pages or shards"};
    struct choices choices =
        choices_from_seed(session->options.seed * 64 + (uint64_t)PROTOCOL_COUNT * CHIP_COUNT + chip);
    const struct call_build *build;
    bool ok = true;
    for (size_t i = 0; wanted && (build = call_build_at(i)) != NULL; i++) {
        const bool runs =
            build->chip == chip && call_build_has_tensors(build) && noc_tree_has_build(session, build, TENSORS_NAME);
        for (uint32_t pair = 0; ok && runs && pair < TENSOR_COUNT * FORM_COUNT; pair++) {
            ok = add_tensor_form(&batch, build, pair / FORM_COUNT, pair % FORM_COUNT, &choices, error);
        }
    }
    return finish_batch(session, &batch, ok, start, NULL, error);
}

static bool check_cbs(struct session *session, enum chip chip, struct error *error)
{
    const double start = session_clock();
    const bool wanted = is_wanted(&session->options, chip, CBS_NAME);
    struct batch batch = {chip, CBS_NAME, "ways through a circular buffer"};
    struct cb_case description;
    bool ok = true;
    for (uint32_t i = 0; ok && wanted && cb_case_at(chip, i, &description); i++) {
        struct text text = {0};
        cb_write(&description, &text);
        noc_expect_cb(&description, &text);
        ok = add_program(&batch, CBS_NAME, &text, (struct noc_judgement){0}, error);
    }
    return finish_batch(session, &batch, ok, start, NULL, error);
}

static bool check_handshakes(struct session *session, enum chip chip, struct noc_audit *audits, struct error *error)
{
    const double start = session_clock();
    struct batch batch = {chip, NULL, "correct handshakes drawn"};
    bool ok = true;
    for (enum handshake_protocol protocol = 0; ok && protocol < PROTOCOL_COUNT; protocol++) {
        ok = !is_wanted(&session->options, chip, handshake_protocols[protocol].name) ||
             add_protocol(&batch, &session->options, protocol, error);
    }
    return finish_batch(session, &batch, ok, start, audits, error);
}

static bool check_chips(struct session *session, unsigned chips, struct noc_audit *audits, struct error *error)
{
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        /* An audit is of handshakes alone. */
        if ((chips >> chip & 1) &&
            ((audits == NULL && !(check_calls(session, chip, error) && check_tensors(session, chip, error) &&
                                  check_cbs(session, chip, error))) ||
             !check_handshakes(session, chip, audits, error))) {
            return false;
        }
    }
    return true;
}

bool noc_conform(struct session *session, unsigned chips, struct error *error)
{
    return check_chips(session, chips, NULL, error);
}

bool noc_audit(struct session *session, const struct node *const *roots, size_t count, struct error *error)
{
    struct noc_audit audits[CHIP_COUNT] = {0};
    struct text text = {0};
    bool ok = count > 0 || check_chips(session, session_chips(&session->options), audits, error);
    for (size_t i = 0; ok && i < count; i++) {
        ok = check_case(session, roots[i], audits, error);
    }
    const unsigned audited = ok ? report_chips(&session->report) : 0;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (audited >> chip & 1) {
            noc_audit_publish(&audits[chip], chip, &session->report, &text);
        }
    }
    if (ok && session->options.changed != NULL) {
        kernel_list_publish(session, audits, &text);
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (audited >> chip & 1) {
            noc_audit_add_json(&audits[chip], chip, session->options.changed != NULL, session->changes.paths,
                               &session->report);
        }
        noc_audit_free(&audits[chip]);
    }
    session_print(session, text_string(&text));
    text_free(&text);
    return ok;
}

const char *noc_protocol_at(size_t index, unsigned *chips)
{
    static const char *const others[] = {CALLS_NAME, TENSORS_NAME, CBS_NAME};
    *chips = ON_ALL;
    return index < PROTOCOL_COUNT                      ? handshake_protocols[index].name
           : index - PROTOCOL_COUNT < COUNT_OF(others) ? others[index - PROTOCOL_COUNT]
                                                       : NULL;
}
