#include "harness/calls/check.h"

#include <string.h>

#include "base/data.h"
#include "harness/calls/trial.h"

/* Starting a Python costs as much as a few calls do. A header that most kernels include needs only some of them. */
enum { CALLS_OF_A_TASK_MIN = 4, CALLS_OF_AN_EDIT_MAX = 12 };

#define CORPUS_NAME "the corpus of op calls"

struct subject {
    struct listed_call listed;
    enum chip chip;
    const char *name; /* of its case */
    struct call_trial trial;
    struct noc_audit audits[CHIP_COUNT];
    double seconds;
};

struct calls {
    struct campaign campaign;
    bool is_corpus;
    struct noc_audit *audits;
    struct subject *subjects; /* stb_ds array, by case and then by chip */
    struct call_catalog catalog;
    struct arena arena;
};

static bool plan_tasks(struct campaign *campaign, struct error *error)
{
    struct calls *calls = (struct calls *)campaign;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        size_t count = 0;
        for (size_t i = 0; i < arrlenu(calls->subjects); i++) {
            count += calls->subjects[i].chip == chip;
        }
        for (size_t i = 0; i < campaign->session->options.jobs && i * CALLS_OF_A_TASK_MIN < count; i++) {
            campaign_add_task(campaign, chip, "ttnn's ops", i);
        }
    }
    return !campaign->tasks || call_catalog_open(&calls->catalog, campaign->session, error);
}

/* A corpus may have been recorded on another chip or release, whose ttnn took the call. An edited line that no other
 * call runs is a gap of its own. */
static bool settle(const struct calls *calls, struct subject *subject, struct error *error)
{
    struct call_trial *trial = &subject->trial;
    const struct node *node = subject->listed.node;
    struct arena *arena = &trial->part.arena;
    bool fails = false;
    for (size_t i = 0; i < arrlenu(trial->part.findings); i++) {
        fails |= report_finding_fails(&calls->campaign.session->report, &trial->part.findings[i]);
    }
    const char *why = fails && !trial->judge ? NULL
                      : trial->has_crashed   ? "it crashes ttnn's host"
                      : trial->refusal       ? arena_format(arena, "ttnn refuses it: %s", trial->refusal)
                      : trial->unjudged && !trial->part.gaps
                          ? arena_format(arena, "its values were not judged, since %s", trial->unjudged)
                          : NULL;
    why = trial->mistake ? trial->mistake : why;
    if (why) {
        const bool is_tolerated = calls->is_corpus && (trial->refusal || trial->mistake) && !trial->files;
        report_add_gap(&trial->part, (struct report_gap){subject->chip, CHECK_RESULTS, trial->name, why, is_tolerated});
    }
    return !trial->mistake || calls->is_corpus ||
           node_fail(node, error, "docs/ops.md shows how calls are written", "%s", trial->mistake);
}

static bool run_task(struct campaign *campaign, struct task *task, struct error *error)
{
    struct calls *calls = (struct calls *)campaign;
    struct caller caller = {campaign->session, &calls->catalog, campaign_jobs_each(campaign)};
    struct arena names = {0};
    size_t tasks = 1, turn = 0;
    bool ok = true;
    for (size_t i = 0; i < arrlenu(campaign->tasks); i++) {
        tasks += campaign->tasks[i].chip == task->chip && campaign->tasks[i].item != task->item;
    }
    for (struct subject *subject = calls->subjects; ok && subject < calls->subjects + arrlen(calls->subjects);
         subject++) {
        if (subject->chip != task->chip || turn++ % tasks != task->item) {
            continue;
        }
        const double start = session_clock();
        const struct node *node = subject->listed.node;
        const char *name = arena_format(&names, "%s at %s:%u", subject->listed.call.text, node->file, node->line);
        subject->trial = (struct call_trial){&subject->listed.call,
                                             task->chip,
                                             CALL_TWICE,
                                             .audits = calls->audits ? subject->audits : NULL,
                                             .coverage = campaign->session->coverage,
                                             .name = name};
        ok = call_trial_run(&subject->trial, &caller, error) && settle(calls, subject, error);
        subject->seconds = session_clock() - start;
    }
    caller_free(&caller);
    arena_free(&names);
    return ok;
}

/* The subjects from `first` up to `end` are one case on one chip. */
static void report_case(struct calls *calls, struct subject *first, const struct subject *end)
{
    struct report part = report_part(&calls->campaign.session->report);
    size_t judged = 0, launches = 0;
    double seconds = 0;
    bool is_exhaustive = true;
    for (struct subject *subject = first; subject < end; subject++) {
        struct report *own = &subject->trial.part;
        for (size_t i = 0; i < arrlenu(own->runs); i++) {
            launches += own->runs[i].check == CHECK_NOC_SYNC ? own->runs[i].cases : 0;
            is_exhaustive &= own->runs[i].check != CHECK_NOC_SYNC || own->runs[i].exhaustive;
        }
        ARRAY_CLEAR(own->runs);
        report_absorb(&part, own);
        if (calls->audits) {
            noc_audit_absorb(&calls->audits[subject->chip], &subject->audits[subject->chip]);
        }
        judged += subject->trial.judge != NULL;
        seconds += subject->seconds;
    }
    const char *note = arena_format(&calls->arena, "%zu with their values judged; %zu launches%s", judged, launches,
                                    is_exhaustive && launches ? ", every schedule of each covered" : "");
    runner_report_case(calls->campaign.session, &part,
                       (struct report_run){first->chip, calls->audits ? CHECK_NOC_SYNC : CHECK_RESULTS, first->name,
                                           .cases = (size_t)(end - first), .seconds = seconds, .note = note});
}

static bool report_cases(struct campaign *campaign, struct error *error)
{
    struct calls *calls = (struct calls *)campaign;
    struct subject *first = calls->subjects, *end = first + arrlen(calls->subjects);
    (void)error;
    for (struct subject *next = first; first < end; first = next) {
        while (next < end && next->name == first->name && next->chip == first->chip) {
            next++;
        }
        report_case(calls, first, next);
    }
    return true;
}

static void free_calls(struct campaign *campaign)
{
    struct calls *calls = (struct calls *)campaign;
    for (struct subject *subject = calls->subjects; subject < calls->subjects + arrlen(calls->subjects); subject++) {
        call_trial_free(&subject->trial);
        noc_audit_free(&subject->audits[subject->chip]);
    }
    arrfree(calls->subjects);
    call_catalog_close(&calls->catalog);
    arena_free(&calls->arena);
    free(calls);
}

static struct calls *add_campaign(struct session *session, struct campaign ***campaigns)
{
    static const struct task_group group = {"op calls", plan_tasks, run_task};
    static const struct campaign_type type = {&group, 1, report_cases, free_calls};
    struct calls *calls = memory_new(1, sizeof *calls);
    calls->campaign = (struct campaign){&type, session};
    arrput(*campaigns, &calls->campaign);
    return calls;
}

bool calls_plan_written(struct session *session, const struct node *const *roots, size_t count,
                        struct campaign ***campaigns, struct error *error)
{
    struct calls *calls = add_campaign(session, campaigns);
    struct listed_call *listed = NULL;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ARRAY_CLEAR(listed);
        ok = call_file_read(roots[i], &calls->arena, &listed, error);
        const unsigned chips = !ok ? 0 : session->options.chips ? session->options.chips & ON_TT1XX : listed->chips;
        ok = ok && (chips || node_fail(roots[i], error, "give --arch wormhole or --arch blackhole",
                                       "ttnn's ops do not run on Quasar here"));
        for (size_t at = 0; ok && at < CHIP_COUNT * arrlenu(listed); at++) {
            if (chips >> at / arrlenu(listed) & 1) {
                arrput(calls->subjects, ((struct subject){listed[at % arrlenu(listed)],
                                                          (enum chip)(at / arrlenu(listed)), roots[i]->file}));
            }
        }
    }
    arrfree(listed);
    return ok;
}

bool calls_read_shipped(struct arena *arena, struct listed_call **calls, struct error *error)
{
    return call_file_read_folder(arena_format(arena, "%s/corpora/calls", data_folder()), arena, calls, error);
}

bool call_launches_change(const struct listed_call *call, const struct session *session)
{
    return session_touches(session, call->files, call->file_count);
}

/* Spread evenly over those that launch the file, which are in order of op. */
static void choose_for(const struct listed_call *listed, const char *file, bool *is_chosen)
{
    size_t count = 0, turn = 0;
    for (size_t i = 0; i < arrlenu(listed); i++) {
        count += listed_call_has_file(&listed[i], file);
    }
    for (size_t i = 0; count > 0 && i < arrlenu(listed); i++) {
        if (listed_call_has_file(&listed[i], file)) {
            is_chosen[i] |= turn++ * CALLS_OF_AN_EDIT_MAX % count < CALLS_OF_AN_EDIT_MAX;
        }
    }
}

/* A call runs on the chip that it was recorded on, if that is selected. */
static void add_chosen(struct calls *calls, const struct listed_call *listed, const bool *is_chosen)
{
    static const char name[] = CORPUS_NAME;
    const struct session *session = calls->campaign.session;
    const unsigned chips = session_chips(&session->options) & ON_TT1XX;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        for (size_t i = 0; i < arrlenu(listed); i++) {
            const unsigned own = listed[i].chips & chips ? listed[i].chips & chips : chips;
            if (is_chosen[i] && (own & -own) == 1U << chip && session_selects(&session->options, listed[i].call.text) &&
                runner_in_shard(session, chip, listed[i].node->scalar)) {
                arrput(calls->subjects, ((struct subject){listed[i], chip, name}));
            }
        }
    }
}

bool calls_plan_changed(struct session *session, const char *folder, struct noc_audit *audits,
                        struct campaign ***campaigns, struct error *error)
{
    struct calls *calls = add_campaign(session, campaigns);
    struct listed_call *listed = NULL;
    const bool ok = folder ? call_file_read_folder(folder, &calls->arena, &listed, error)
                           : calls_read_shipped(&calls->arena, &listed, error);
    bool *is_chosen = arena_new(&calls->arena, arrlenu(listed) + 1, sizeof *is_chosen);
    calls->is_corpus = true;
    calls->audits = audits;
    for (size_t i = 0; ok && i < arrlenu(session->changes.paths); i++) {
        choose_for(listed, session->changes.paths[i], is_chosen);
    }
    add_chosen(calls, listed, is_chosen);
    if (calls->subjects && !call_catalog_has_python(session)) {
        report_add_gap(&session->report,
                       (struct report_gap){
                           calls->subjects->chip, CHECK_NOC_SYNC, CORPUS_NAME,
                           "it launches edited kernels, and needs the tree's own ttnn: name its Python with --python"});
        ARRAY_CLEAR(calls->subjects);
    }
    arrfree(listed);
    return ok;
}
