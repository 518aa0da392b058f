#include "reports/summary.h"

#include <string.h>

#include "reports/replay.h"

enum { FINDINGS_IN_FULL = 10, FINDINGS_LISTED = 60, GAPS_LISTED = 40, WAIVER_COLUMNS = 150 };

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void add_place(struct place place, struct text *text)
{
    text_add(text, "%s", place.file ? place.file : "?");
    if (place.line) {
        text_add(text, ":%u", place.line);
    }
    if (place.function && *place.function) {
        text_add(text, " in %s", place.function);
    }
}

static void add_indented(const char *lines, struct text *text)
{
    while (*lines) {
        size_t size = strcspn(lines, "\n");
        text_add(text, "    %.*s\n", (int)size, lines);
        lines += size + (lines[size] != '\0');
    }
}

static void add_finding(const struct report *report, const struct finding *finding, const char *folder, bool in_full,
                        struct text *text)
{
    text_add(text, "%s: %s on %s [%s%s] at ", severity_name(verdict_severity(finding->verdict)),
             verdict_name(finding->verdict), chip_name(finding->chip), finding->rule,
             finding->assumed ? ", assumed" : "");
    add_place(finding->place, text);
    text_add(text, "\n  %s\n", finding->message);
    if (in_full) {
        for (size_t i = 0; i < finding->related_count; i++) {
            text_add(text, "  %s: ", finding->related[i].role);
            add_place(finding->related[i].place, text);
            text_add(text, "\n");
        }
        add_indented(finding->evidence ? finding->evidence : "", text);
        text_add(text, "  fix: %s\n", finding->fix);
    }
    if (finding->reproducer) {
        text_add(text, "  replay: ");
        replay_format(report, finding, folder, text);
        text_add(text, "\n");
    }
    text_add(text, "\n");
}

static void add_asides(const struct report *report, const char *folder, bool verbose, struct text *text)
{
    size_t count = 0;
    for (const struct finding *finding = report->findings; finding < report->findings + arrlenu(report->findings);
         finding++) {
        count += finding_is_aside(finding);
        if (verbose && finding_is_aside(finding)) {
            add_finding(report, finding, folder, true, text);
        }
    }
    if (count && !verbose) {
        text_add(text, "%zu kind%s of refused configuration would give the right tile; --verbose shows them\n\n", count,
                 plural(count));
    }
}

static void add_new_findings(const struct report *report, const char *folder, bool verbose, struct text *text)
{
    size_t count = 0;
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        const struct finding *finding = &report->findings[i];
        if (!finding->waiver && !finding_is_aside(finding) && (++count <= FINDINGS_LISTED || verbose)) {
            add_finding(report, finding, folder, count <= FINDINGS_IN_FULL || verbose, text);
        }
    }
    if (count > FINDINGS_LISTED && !verbose) {
        text_add(text, "... and %zu more; --verbose shows all\n\n", count - FINDINGS_LISTED);
    }
}

static bool has_waiver(const struct finding *finding, const char *reason)
{
    return finding->waiver && strcmp(finding->waiver, reason) == 0;
}

/* One line for the waiver of the finding at `first`, unless an earlier finding has that waiver too. */
static void add_waiver(const struct report *report, size_t first, bool verbose, struct text *text)
{
    const char *reason = report->findings[first].waiver;
    size_t count = 0;
    unsigned chips = 0;
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        if (has_waiver(&report->findings[i], reason)) {
            if (i < first) {
                return;
            }
            count++;
            chips |= 1u << report->findings[i].chip;
        }
    }
    text_add(text, "  %3zu %-16s", count, verdict_name(report->findings[first].verdict));
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        text_add(text, " %-3s", chips >> chip & 1 ? chip_short_name(chip) : "");
    }
    size_t line = strcspn(reason, "\n"), shown = verbose || line <= WAIVER_COLUMNS ? line : WAIVER_COLUMNS;
    while (shown < line && shown > 0 && reason[shown] != ' ') {
        shown--;
    }
    text_add(text, " %.*s%s\n", (int)shown, reason, shown < line ? " ..." : "");
}

static void add_known_findings(const struct report *report, const char *folder, bool verbose, struct text *text)
{
    const char *heading = "Known findings, waived:\n";
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        if (report->findings[i].waiver) {
            text_add(text, "%s", heading);
            heading = "";
            add_waiver(report, i, verbose, text);
        }
    }
    text_add(text, "%s", *heading ? "" : "\n");
    /* Whoever replays one known finding wants to see it. */
    if (arrlenu(report->findings) == 1 && report->findings[0].waiver) {
        text_add(text, "waived ");
        add_finding(report, &report->findings[0], folder, true, text);
    }
    for (size_t i = 0; i < arrlenu(report->waiver_notes); i++) {
        text_add(text, "note: ");
        add_place(report->waiver_notes[i].place, text);
        text_add(text, ": %s\n%s", report->waiver_notes[i].note, i + 1 == arrlenu(report->waiver_notes) ? "\n" : "");
    }
}

static void add_gaps(const struct report *report, bool tolerated, bool verbose, struct text *text)
{
    size_t count = 0;
    for (size_t i = 0; i < arrlenu(report->gaps); i++) {
        const struct report_gap *gap = &report->gaps[i];
        if (gap->tolerated == tolerated && (++count <= GAPS_LISTED || verbose)) {
            text_add(text, "%s", count > 1 ? "" : tolerated ? "Outside what llkfuzz checks:\n" : "NOT CHECKED:\n");
            text_add(text, "  %s: %s: %s\n", chip_name(gap->chip), gap->what, gap->why);
        }
    }
    if (count > GAPS_LISTED && !verbose) {
        text_add(text, "  ... and %zu more; --verbose shows all\n", count - GAPS_LISTED);
    }
    text_add(text, "%s", count ? "\n" : "");
}

static void add_chip(const struct report *report, enum chip chip, struct text *text)
{
    const struct finding_counts counts = report_count_findings(report, chip);
    text_add(text, "%s: %s", chip_name(chip), report_verdict_name(report_verdict(report, 1u << chip, 0)));
    if (counts.failing || !(counts.warnings || counts.notes)) {
        text_add(text, ", %zu new finding%s", counts.failing, plural(counts.failing));
    }
    if (counts.warnings) {
        text_add(text, ", %zu warning%s", counts.warnings, plural(counts.warnings));
    }
    if (counts.notes) {
        text_add(text, ", %zu note%s", counts.notes, plural(counts.notes));
    }
    text_add(text, ", %zu known\n", counts.known);
    for (size_t i = 0; i < arrlenu(report->runs); i++) {
        const struct report_run *run = &report->runs[i];
        if (run->chip == chip) {
            text_add(text, "  %-16s %-14s %s%s%zu case%s in %.1f s%s%s\n", check_name(run->check),
                     report_run_verdict(report, run), run->name ? run->name : "", run->name ? ": " : "", run->cases,
                     plural(run->cases), run->seconds, run->note ? "; " : "", run->note ? run->note : "");
        }
    }
}

void summary_format_gaps(const struct report *report, struct text *text)
{
    add_gaps(report, false, true, text);
}

void summary_format(const struct report *report, const char *folder, bool verbose, struct text *text)
{
    add_known_findings(report, folder, verbose, text);
    add_asides(report, folder, verbose, text);
    add_gaps(report, true, verbose, text);
    add_new_findings(report, folder, verbose, text);
    add_gaps(report, false, verbose, text);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (report_chips(report) >> chip & 1) {
            add_chip(report, chip, text);
        }
    }
    text_add(text, "%s", report_chips(report) ? "" : "No case was run: none falls to this selection.\n");
    text_add(text, "%s (release %s, sources %.12s", report_verdict_name(report_verdict(report, 0, 0)), report->release,
             report->sha256);
    if (report->compiler && *report->compiler) {
        text_add(text, ", compiler %s", report->compiler);
    }
    if (report->asserts && *report->asserts) {
        text_add(text, ", asserts %s", report->asserts);
    }
    text_add(text, "; report in %s)\n", folder);
}
