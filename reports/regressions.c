#include "reports/regressions.h"

#include <string.h>

enum fate { FATE_FIXED, FATE_UNKNOWN, FATE_WAIVED, FATE_FAILS, FATE_COUNT };

static const char *const fates[FATE_COUNT] = {"fixed", "not checked", "known, waived", "still fails"};

static enum fate fate_of_run(const struct report *report, const struct report_run *run)
{
    const char *verdict = report_run_verdict(report, run);
    enum verdict ignored;
    for (size_t i = 0; run->finding && i < arrlenu(report->findings); i++) {
        if (strcmp(report->findings[i].id, run->finding) == 0) {
            return report->findings[i].waiver ? FATE_WAIVED : FATE_FAILS;
        }
    }
    if (strcmp(verdict, report_verdict_name(REPORT_FAIL)) == 0 || verdict_parse(verdict, &ignored)) {
        return FATE_FAILS;
    }
    return strcmp(verdict, report_verdict_name(REPORT_INCOMPLETE)) == 0 ? FATE_UNKNOWN : FATE_FIXED;
}

static enum fate fate_of(const struct report *report, const char *path)
{
    enum fate worst = FATE_FIXED;
    bool ran = false;
    for (const struct report_run *run = report->runs; run < report->runs + arrlenu(report->runs); run++) {
        if (run->name && strcmp(run->name, path) == 0) {
            enum fate fate = fate_of_run(report, run);
            worst = fate > worst ? fate : worst;
            ran = true;
        }
    }
    return ran ? worst : FATE_UNKNOWN;
}

void regressions_format(const struct report *report, const char *const *paths, size_t count, struct text *text)
{
    size_t totals[FATE_COUNT] = {0};
    text_add(text, "\n");
    for (size_t i = 0; i < count; i++) {
        enum fate fate = fate_of(report, paths[i]);
        totals[fate]++;
        text_add(text, "%-14s %s\n", fates[fate], paths[i]);
    }
    text_add(text, "%zu still fail, %zu known and waived, %zu fixed, %zu not checked\n\n", totals[FATE_FAILS],
             totals[FATE_WAIVED], totals[FATE_FIXED], totals[FATE_UNKNOWN]);
}
