#include "harness/checks/noc_sync/totals.h"

void noc_totals_add(struct noc_totals *totals, const struct noc_task *task)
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

const char *noc_totals_verdict(const struct noc_totals *totals)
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

bool noc_totals_are_exhaustive(const struct noc_totals *totals)
{
    return totals->unchecked == 0 && totals->sampled == 0 && (totals->verdicts & ~(1U << VERDICT_LATENT)) == 0;
}

static const char *method_of(const struct noc_totals *totals, struct arena *arena)
{
    if (totals->sampled > 0) {
        return arena_format(arena, "%zu schedules run; %zu case%s only sampled, because %s", totals->trials,
                            totals->sampled, totals->sampled == 1 ? "" : "s", totals->why_sampled);
    }
    if (totals->replayed == totals->cases) {
        return "the recorded schedule fails again";
    }
    return arena_format(
        arena, noc_totals_are_exhaustive(totals) ? "every schedule covered, in %zu run%s" : "%zu schedule%s run",
        totals->trials, totals->trials == 1 ? "" : "s");
}

void noc_gather_rows(struct noc_task *task, struct noc_audit *audits)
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

void noc_report_case(struct session *session, struct noc_task *tasks, enum chip chip, double seconds,
                     struct noc_audit *audits)
{
    struct noc_totals totals = {0};
    struct arena arena = {0};
    const struct finding *gravest = NULL;
    const char *limit =
        session->options.no_sanitizer ? "ownership and unwritten data, because of --no-sanitizer" : NULL;
    size_t watched = 0;
    for (size_t i = 0; i < arrlenu(tasks); i++) {
        if (tasks[i].chip == chip && (!tasks[i].untouched || tasks[i].part.gaps != NULL)) {
            for (size_t j = 0; j < arrlenu(tasks[i].part.findings); j++) {
                const struct finding *finding = &tasks[i].part.findings[j];
                gravest = gravest == NULL || finding->verdict < gravest->verdict ? finding : gravest;
            }
            limit = limit ? limit : tasks[i].limit;
            watched += tasks[i].watched;
            noc_totals_add(&totals, &tasks[i]);
            noc_task_report(&tasks[i], session);
            noc_gather_rows(&tasks[i], audits);
        }
    }
    if (totals.cases > 0) {
        const char *note = arena_format(&arena, "%s%s%s", method_of(&totals, &arena), limit ? "; not checked: " : "",
                                        limit ? limit : "");
        report_add_run(&session->report,
                       (struct report_run){chip, CHECK_NOC_SYNC, tasks->name, noc_totals_verdict(&totals), totals.cases,
                                           noc_totals_are_exhaustive(&totals), seconds, note,
                                           gravest ? gravest->id : NULL});
    }
    for (enum check check = CHECK_LEAKED_STATE; watched > 0 && check <= CHECK_CFG_WORD_OVERLAP; check++) {
        report_add_run(&session->report,
                       (struct report_run){chip, check, tasks->name, NULL, watched, false, 0,
                                           "one run of each compute kernel, on each worker whose arguments differ"});
    }
    if (totals.sampled > 0 && session->options.require_proof) {
        report_add_gap(&session->report,
                       (struct report_gap){chip, CHECK_NOC_SYNC, tasks->name, method_of(&totals, &arena)});
    }
    arena_free(&arena);
}
