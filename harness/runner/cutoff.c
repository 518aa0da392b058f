#include "harness/runner/cutoff.h"

bool cutoff_is_due(const struct session *session, const struct report *report)
{
    for (size_t i = 0; session->options.fail_fast && i < arrlenu(report->findings); i++) {
        if (report_finding_fails(&session->report, &report->findings[i])) {
            return true;
        }
    }
    return false;
}

void cutoff_note(struct cutoff *cutoff, const struct session *session, size_t task, const struct report *report)
{
    size_t kept = cutoff->kept;
    while (cutoff_is_due(session, report) && (kept == 0 || task < kept) &&
           !atomic_compare_exchange_weak(&cutoff->kept, &kept, task + 1)) {
    }
}

bool cutoff_drops(const struct cutoff *cutoff, size_t task)
{
    const size_t kept = cutoff->kept;
    return kept != 0 && task >= kept;
}
