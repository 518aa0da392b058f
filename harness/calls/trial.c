#include "harness/calls/trial.h"

#include <string.h>

#include "harness/calls/findings.h"
#include "harness/checks/noc_sync/unknowns.h"
#include "harness/runner/triage.h"

void caller_free(struct caller *caller)
{
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        executor_free(caller->executors[chip]);
        executor_free(caller->of_release[chip]);
        caller->executors[chip] = caller->of_release[chip] = NULL;
    }
}

void call_trial_free(struct call_trial *trial)
{
    arrfree(trial->programs);
    arrfree(trial->files);
    report_free(&trial->part);
}

static const char *text_of(const json_t *answer, const char *key, struct arena *arena)
{
    return arena_string(arena, json_string_value(json_object_get(answer, key)));
}

static bool ask(struct call_trial *trial, const struct caller *caller, struct executor *executor, const char *work,
                json_t **answer, struct error *error)
{
    const struct call_judgement judgement = descriptions_judgement(&caller->catalog->descriptions, trial->call->text);
    executor->session.op = trial->call->text;
    executor->session.traits = call_finding_traits(trial->call, &trial->part.arena);
    executor->name = trial->name ? trial->name : "an op call";
    executor->is_hurried = trial->is_hurried;
    executor->audits = trial->audits != NULL;
    executor->session.options.asserts = trial->skips_asserts ? ASSERTS_OFF : caller->session->options.asserts;
    executor->session.options.require_proof = caller->session->options.require_proof && !trial->is_hurried;
    return executor_ask(executor,
                        json_pack("{ss ss ss? ss? ss? si}", "do", work, "call",
                                  value_text(trial->call, &trial->part.arena), "reference", judgement.reference,
                                  "tolerance", judgement.tolerance, "writes", judgement.writes, "runs",
                                  trial->depth == CALL_TWICE ? 2 : 1),
                        answer, error);
}

static void take_answer(struct call_trial *trial, const json_t *answer)
{
    struct arena *arena = &trial->part.arena;
    const json_t *programs = json_object_get(answer, "programs");
    for (size_t i = 0; i < json_array_size(programs); i++) {
        const json_t *program = json_array_get(programs, i);
        arrput(trial->programs,
               ((struct call_program){text_of(program, "factory", arena),
                                      (unsigned)json_integer_value(json_object_get(program, "buffers"))}));
    }
    trial->mistake = text_of(answer, "bad", arena);
    trial->refusal = text_of(answer, "refused", arena);
    trial->judge = text_of(answer, "judge", arena);
    trial->unjudged = trial->judge ? NULL : text_of(answer, "unjudged", arena);
}

static void take_files(struct call_trial *trial, const struct executor *executor)
{
    const struct edits *edits = &executor->card.kernel_cache.edits;
    for (size_t i = 0; i < shlenu(edits->now); i++) {
        const char *file = edits->now[i].key + strlen("tree/");
        if (text_starts_with(edits->now[i].key, "tree/ttnn/") ||
            text_starts_with(edits->now[i].key, "tree/tt_metal/kernels/")) {
            arrput(trial->files, arena_string(&trial->part.arena, file));
        }
    }
}

static void add_consequence(struct finding *first, const struct finding *later, struct arena *arena)
{
    struct related_place *related = arena_new(arena, first->related_count + 1, sizeof *related);
    for (size_t i = 0; i < first->related_count; i++) {
        related[i] = first->related[i];
    }
    related[first->related_count++] = (struct related_place){
        later->place, arena_format(arena, "the call also shows %s [%s]", verdict_name(later->verdict),
                                   later->rule ? later->rule : "")};
    first->related = related;
}

/* One cause often breaks several rules, so a call's later errors go with its first. Returns whether it has one that
 * nothing waives. */
static bool take_launches(struct call_trial *trial, struct executor *executor, const char *script)
{
    struct report *report = &executor->session.report;
    struct finding *first = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < arrlenu(executor->card.device.tasks); i++) {
        trial->was_sampled |= executor->card.device.tasks[i].result.sampled != NULL;
    }
    device_report(&executor->card.device, 0, trial->audits);
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        struct finding finding = report->findings[i];
        call_finding_attach(&finding, trial, script, &report->arena);
        const bool fails = !finding.waiver && verdict_severity(finding.verdict) == SEVERITY_ERROR;
        if (fails && first) {
            add_consequence(first, &finding, &report->arena);
            continue;
        }
        report->findings[kept++] = finding;
        first = fails ? &report->findings[kept - 1] : first;
    }
    if (report->findings) {
        arrsetlen(report->findings, kept);
    }
    report_absorb(&trial->part, report);
    report_free(report);
    *report = report_part(&trial->part);
    return first != NULL;
}

/* A pinned waiver holds a finding on an edited tree only if the release fails the call in the same way. */
static bool fails_on_release(struct call_trial *trial, struct caller *caller, const json_t *answer, bool *fails,
                             struct error *error)
{
    const struct edits *edits = &caller->executors[trial->chip]->card.kernel_cache.edits;
    const char **files = NULL;
    for (size_t i = 0; i < shlenu(edits->now); i++) {
        if (text_starts_with(edits->now[i].key, "tree/")) {
            arrput(files, edits->now[i].key + strlen("tree/"));
        }
    }
    *fails = strcmp(tree_release(caller->session->tree), TREE_PINNED_RELEASE) == 0;
    const struct session *release = *fails ? pinned_release_unlike(caller->session, files, arrlenu(files)) : NULL;
    arrfree(files);
    if (release == NULL) {
        return true;
    }
    struct executor **executor = &caller->of_release[trial->chip];
    json_t *again = NULL;
    *executor = *executor ? *executor : executor_new(release, caller->catalog, trial->chip, caller->jobs);
    const bool ok = ask(trial, caller, *executor, "run", &again, error);
    *fails = json_equal(json_object_get(json_object_get(answer, "wrong"), "words"),
                        json_object_get(json_object_get(again, "wrong"), "words")) ||
             json_equal(json_object_get(answer, "crash"), json_object_get(again, "crash"));
    json_decref(again);
    return ok;
}

static bool add_finding(struct call_trial *trial, struct caller *caller, const json_t *answer, struct finding *finding,
                        struct error *error)
{
    const struct cover *cover = triage_finding(caller->session, finding, true, &trial->part.arena);
    bool fails = true;
    if (cover && cover->is_pinned && !fails_on_release(trial, caller, answer, &fails, error)) {
        return false;
    }
    if (!fails) {
        triage_finding(caller->session, finding, false, &trial->part.arena);
    }
    report_add_finding(&trial->part, finding);
    return true;
}

static bool add_crash(struct call_trial *trial, struct caller *caller, const json_t *answer, struct error *error)
{
    struct executor *executor = caller->executors[trial->chip];
    json_t *script = NULL;
    if (!ask(trial, caller, executor, "script", &script, error)) {
        return false;
    }
    struct finding finding = call_finding_of_crash(trial, text_of(answer, "crash", &trial->part.arena));
    call_finding_attach(&finding, trial, text_of(script, "script", &trial->part.arena), &trial->part.arena);
    json_decref(script);
    trial->refusal = "its host crashed";
    trial->has_crashed = true;
    return add_finding(trial, caller, answer, &finding, error);
}

/* Values that a faulty launch spoils are no second finding. */
static bool conclude(struct call_trial *trial, struct caller *caller, const json_t *answer, struct error *error)
{
    struct executor *executor = caller->executors[trial->chip];
    const char *script = text_of(answer, "script", &trial->part.arena);
    const json_t *wrong = json_object_get(answer, "wrong");
    const bool has_results = executor->card.ended && !(executor->card.all_read & UNKNOWN_NOT_COMPUTED);
    take_files(trial, executor);
    const bool fails = take_launches(trial, executor, script);
    if (!has_results) {
        trial->judge = NULL;
        trial->unjudged = executor->card.ended ? "some of its values are unknown" : "a launch did not end";
    }
    if (json_object_get(answer, "crash")) {
        return add_crash(trial, caller, answer, error);
    }
    if (!wrong || !has_results || fails) {
        return true;
    }
    struct finding finding = call_finding_of_wrong_result(trial, wrong, &executor->card.device);
    call_finding_attach(&finding, trial, script, &trial->part.arena);
    return add_finding(trial, caller, answer, &finding, error);
}

bool call_trial_run(struct call_trial *trial, struct caller *caller, struct error *error)
{
    struct executor **executor = &caller->executors[trial->chip];
    json_t *answer = NULL;
    trial->part = report_part(&caller->session->report);
    *executor = *executor ? *executor : executor_new(caller->session, caller->catalog, trial->chip, caller->jobs);
    (*executor)->session.coverage = trial->coverage;
    bool ok = ask(trial, caller, *executor, trial->depth == CALL_PLAN ? "plan" : "run", &answer, error);
    if (ok) {
        take_answer(trial, answer);
        ok = conclude(trial, caller, answer, error);
    }
    json_decref(answer);
    return ok;
}
