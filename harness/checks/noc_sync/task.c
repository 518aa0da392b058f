#include "harness/checks/noc_sync/task.h"

#include <string.h>

#include "base/interrupt.h"
#include "harness/checks/noc_sync/compute_watch.h"
#include "harness/checks/noc_sync/dump.h"
#include "harness/checks/noc_sync/prints.h"
#include "harness/checks/noc_sync/shrink.h"
#include "harness/checks/noc_sync/unknowns.h"
#include "harness/profile/collect.h"
#include "harness/profile/take.h"
#include "harness/runner/triage.h"

/* One task's search. */
struct searching {
    const struct session *session;
    const struct noc_loaded *loaded;
    struct noc_task *task;
    struct describer describer;
    struct compute_watch *watch; /* may be NULL */
    struct index_map seen;
    size_t trials; /* so far */
    bool profiled_violation;
    bool fails; /* it has met a new error. A known one must not end it, or it would hide what comes later */
};

void noc_task_add_gap(struct noc_task *task, const char *why)
{
    report_add_gap(&task->part, (struct report_gap){task->chip, CHECK_NOC_SYNC, task->name, why});
}

bool noc_task_has_gap(const struct noc_task *task)
{
    for (size_t i = 0; i < arrlenu(task->part.gaps); i++) {
        if (!task->part.gaps[i].tolerated) {
            return true;
        }
    }
    return false;
}

static const char *file_and_line(const struct describer *describer, uint32_t event)
{
    const struct place place = describe_place(describer, event);
    return arena_format(describer->arena, "%s:%u", place.file ? place.file : "?", place.line);
}

void noc_task_add_finding(struct noc_task *task, const struct session *session, struct finding *finding,
                          bool is_at_once)
{
    const struct cover *cover = triage_finding(session, finding, true, NULL);
    for (size_t i = 0; i < arrlenu(task->part.findings); i++) {
        if (strcmp(task->part.findings[i].id, finding->id) == 0) {
            return;
        }
    }
    arrput(task->origins, ((struct finding_origin){cover != NULL && cover->is_pinned, is_at_once}));
    report_add_finding(&task->part, finding);
}

static bool is_new(const struct searching *searching, const struct finding *finding)
{
    return !searching->loaded->knows_all && !report_known_as(&searching->session->report, finding);
}

static void note_violation(struct searching *searching, const struct noc_violation *violation,
                           const struct noc_schedule *schedule)
{
    const struct describer *describer = &searching->describer;
    struct noc_task *task = searching->task;
    if (violation->rule == NULL) {
        noc_task_add_gap(task,
                         arena_format(describer->arena, "the model does not know %s (%s, at 0x%X)", violation->what,
                                      file_and_line(describer, violation->event), violation->span.address));
        return;
    }
    const bool is_error = verdict_severity(violation->verdict) == SEVERITY_ERROR &&
                          !(searching->loaded->holds_back && violation->verdict == VERDICT_WRONG_RESULT);
    if (searching->loaded->asserts_only && violation->verdict != VERDICT_ASSERT) {
        struct finding finding = noc_finding(describer, violation, NULL, 0, schedule);
        triage_finding(searching->session, &finding, true, NULL);
        searching->fails |= is_error && is_new(searching, &finding);
        return;
    }
    if (unknowns_could_explain(describer, violation)) {
        noc_task_add_gap(task, arena_format(describer->arena, "%s (%s), but that may come from a value that is unknown",
                                            violation->what, file_and_line(describer, violation->event)));
        return;
    }
    task->verdicts |= 1U << violation->verdict;
    if (task->quiet) {
        searching->fails |= is_error;
        return;
    }
    struct finding finding = noc_finding(describer, violation, task->source, task->combination, schedule);
    for (size_t i = 0; i < arrlenu(task->part.findings); i++) {
        if (strcmp(task->part.findings[i].id, finding.id) == 0) {
            return;
        }
    }
    if (violation->verdict == VERDICT_ASSERT) {
        finding.evidence =
            noc_dump(describer, searching->session->builder, describer->trace->events[violation->event].core);
    } else if (task->source != NULL) {
        noc_shrink(describer, task->source, task->combination, schedule, searching->loaded->budget / 4, &finding);
    }
    noc_task_add_finding(task, searching->session, &finding, searching->trials == 0);
    if (is_error && is_new(searching, &finding)) {
        task->fails = searching->fails = true;
    }
}

/* These do not end the search: the kernels go on, and may go wrong in other ways too. */
static void note_watched(struct searching *searching, const struct noc_schedule *schedule)
{
    struct noc_task *task = searching->task;
    struct finding *findings = compute_watch_end(searching->watch, &searching->describer);
    for (struct finding *finding = findings; finding < findings + arrlen(findings); finding++) {
        finding->reproducer = noc_reproducer(&searching->describer, task->source, task->combination, schedule);
        task->verdicts |= finding->check == CHECK_NOC_SYNC ? 1U << finding->verdict : 0;
        noc_task_add_finding(task, searching->session, finding, true);
    }
    task->watched = true;
    arrfree(findings);
}

static void profile_trial(struct searching *searching, const struct noc_schedule *schedule)
{
    struct noc_task *task = searching->task;
    const bool first = task->profile.markers == NULL && !searching->loaded->asserts_only;
    if (task->combination < PROFILE_COMBINATIONS_MAX &&
        (first || (task->verdicts != 0 && !searching->profiled_violation))) {
        profile_take(&searching->describer, schedule, task->name, &task->profile);
        searching->profiled_violation = task->verdicts != 0;
    }
}

static int by_event(const void *left, const void *right)
{
    const struct noc_violation *a = *(const void *const *)left, *b = *(const void *const *)right;
    return a->event != b->event ? (a->event > b->event) - (a->event < b->event) : (a > b) - (a < b);
}

/* In the order in which they happened, so that a cause comes before what follows from it. */
static void note_violations(struct searching *searching, const struct noc_trial *trial,
                            const struct noc_schedule *schedule)
{
    const struct noc_trace *trace = searching->describer.trace;
    const size_t count = arrlenu(trial->violations);
    const struct noc_violation **ordered = memory_new(count + 1, sizeof(void *));
    for (size_t i = 0; i < count; i++) {
        ordered[i] = &trial->violations[i];
    }
    qsort(ordered, count, sizeof(void *), by_event);
    for (size_t i = 0; i < count; i++) {
        const struct noc_violation *violation = ordered[i];
        const uint64_t other = violation->other == INDEX_NONE ? 0 : trace->events[violation->other].site;
        const uint64_t key =
            (uintptr_t)violation->what ^ (uint64_t)trace->events[violation->event].site << 48 ^ other << 32;
        if (index_map_get(&searching->seen, key) == INDEX_NONE) {
            index_map_put(&searching->seen, key, 0);
            note_violation(searching, violation, schedule);
        }
    }
    free(ordered);
}

static void visit(void *context, const struct noc_trial *trial, const struct noc_schedule *schedule)
{
    struct searching *searching = context;
    searching->describer.trial = trial;
    searching->describer.trace = &trial->system->network.trace;
    if (searching->watch != NULL && searching->trials == 0) {
        note_watched(searching, schedule);
    }
    note_violations(searching, trial, schedule);
    unknowns_note_kernels(&searching->describer, searching->task->chip, &searching->task->part);
    if (searching->loaded->profiles) {
        profile_trial(searching, schedule);
    }
    if (searching->loaded->audits && !searching->loaded->asserts_only) {
        noc_audit_trial(&searching->task->audit, &searching->describer);
    }
    if (searching->task->printed.size == 0 && !searching->task->quiet) {
        prints_format(&searching->describer, &searching->task->printed);
    }
    if (searching->loaded->visit != NULL) {
        searching->loaded->visit(searching->loaded->context, trial);
    }
    searching->trials++;
}

static bool was_executed(void *context, uint32_t pc)
{
    return hart_code_executed(context, pc);
}

void noc_add_coverage(struct coverage *coverage, const struct kernel_image *image, bool has_asserts)
{
    coverage_add(coverage, image->binary, was_executed, image->code,
                 has_asserts ? LINE_RAN_WITH_ASSERTS : LINE_RAN_WITH_VALUES);
}

bool noc_task_search(struct noc_task *task, const struct session *session, const struct noc_loaded *loaded,
                     struct error *error)
{
    struct arena arena = {0};
    struct searching searching = {
        session, loaded, task, {loaded->program, loaded->images, session->tree, .arena = &arena}};
    struct noc_schedule schedule = {0};
    const struct search_options options = {
        .seed = session->options.seed,
        .budget = (uint64_t)((double)loaded->budget * session->options.budget),
        .keep_going = loaded->keep_going,
        .first = loaded->schedule != NULL ? &schedule : NULL,
        .visit = visit,
        .context = &searching,
        .once = loaded->once,
        .fails = &searching.fails,
    };
    const bool ok =
        (loaded->schedule == NULL || noc_schedule_read(loaded->schedule, loaded->program->grid, &schedule, error)) &&
        (!loaded->watches_compute || task->quiet || compute_watch_new(&searching.watch, loaded, session->tree, error));
    if (ok) {
        struct noc_setup watched = *loaded->setup;
        watched.compute_observer = searching.watch ? compute_watch_observer(searching.watch) : NULL;
        task->result = noc_search(&watched, &options);
    }
    compute_watch_free(searching.watch);
    if (loaded->asserts_only && searching.fails && !task->fails) {
        task->result.sampled = "with asserts on, the program goes wrong in another way";
    }
    if (task->result.cut != NULL) {
        noc_task_add_gap(task, task->result.cut);
    }
    for (size_t i = 0; loaded->audits && session->options.changed && !task->quiet && !noc_task_has_gap(task) &&
                       i < loaded->program->kernel_count;
         i++) {
        const struct kernel_recipe *recipe = loaded->images[i]->recipe;
        noc_audit_add_files(&task->audit, recipe->tree_files, recipe->tree_file_count);
    }
    /* A campaign adds its images once, for all its tasks. */
    for (size_t i = 0; task->source == NULL && !task->quiet && i < loaded->program->kernel_count; i++) {
        noc_add_coverage(session->coverage, loaded->images[i], loaded->asserts_only);
    }
    arrfree(schedule.roles);
    arrfree(schedule.picks);
    index_map_free(&searching.seen);
    arena_free(&arena);
    return ok && (interrupt_signal() == 0 || error_fail(error, NULL, NULL, "interrupted"));
}

const struct session *noc_task_needs_release(const struct noc_task *task, const struct session *session,
                                             const struct kernel_recipe *recipe)
{
    for (size_t i = 0; i < arrlenu(task->origins); i++) {
        if (task->origins[i].is_pinned) {
            return pinned_release_unlike(session, recipe->tree_files, recipe->tree_file_count);
        }
    }
    return NULL;
}

void noc_task_hold_to(struct noc_task *task, const struct session *session, const struct noc_task *release)
{
    for (size_t i = 0; i < arrlenu(task->origins); i++) {
        struct finding *finding = &task->part.findings[i];
        bool is_old = !task->origins[i].is_pinned;
        for (size_t j = 0; j < arrlenu(release->origins); j++) {
            is_old |= strcmp(release->part.findings[j].id, finding->id) == 0 &&
                      (release->origins[j].is_at_once || !task->origins[i].is_at_once);
        }
        if (!is_old) {
            triage_finding(session, finding, false, &task->part.arena);
            task->origins[i].is_pinned = false;
        }
    }
}

void noc_task_report(struct noc_task *task, struct session *session)
{
    report_absorb(&session->report, &task->part);
    if (task->printed.size > 0) {
        text_add(&session->printed, "# %s, on %s\n%s", task->name, chip_name(task->chip), text_string(&task->printed));
    }
    if (session->options.profile) {
        profile_collect(session, task->chip, &task->profile);
    }
}

void noc_task_free(struct noc_task *task)
{
    arrfree(task->origins);
    report_free(&task->part);
    noc_audit_free(&task->audit);
    text_free(&task->printed);
    profile_free(&task->profile);
}
