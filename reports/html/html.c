#include "reports/html/html.h"

#include <inttypes.h>
#include <string.h>

#include "reports/assets.h"
#include "reports/html/parts.h"

static void add_verdict(const char *verdict, struct text *html)
{
    markup_add(html, "<span class=verdict data-is=\"%s\">%s</span>", verdict, verdict);
}

static void add_card(const struct report *report, enum chip chip, struct text *html)
{
    size_t gaps = 0, cases = 0;
    for (size_t i = 0; i < arrlenu(report->gaps); i++) {
        gaps += report->gaps[i].chip == chip && !report->gaps[i].tolerated;
    }
    for (size_t i = 0; i < arrlenu(report->runs); i++) {
        cases += report->runs[i].chip == chip ? report->runs[i].cases : 0;
    }
    if (!(report_chips(report) >> chip & 1)) {
        markup_add(html, "<div class=card><h3>%s</h3><p class=quiet>Not run.</div>\n", chip_name(chip));
        return;
    }
    markup_add(html, "<div class=card><h3><a href=#%s>%s</a> ", chip_name(chip), chip_name(chip));
    add_verdict(report_verdict_name(report_verdict(report, 1u << chip, 0)), html);
    const struct finding_counts counts = report_count_findings(report, chip);
    markup_add(html,
               "</h3><dl><dt>cases<dd>%zu<dt>new findings<dd>%zu<dt>warnings and notes<dd>%zu"
               "<dt>waived findings<dd>%zu<dt>could not be checked<dd>%zu</dl></div>\n",
               cases, counts.failing, counts.warnings + counts.notes, counts.known, gaps);
}

static void add_head(const struct report *report, struct text *html)
{
    markup_add(html, "<h1>llkfuzz report ");
    add_verdict(report_verdict_name(report_verdict(report, 0, 0)), html);
    markup_add(html,
               "</h1>\n<dl><dt>release<dd>%s<dt>sources<dd><code>%s</code> (SHA-256 of sources.sha256)"
               "<dt>llkfuzz<dd>" LLKFUZZ_VERSION ", seed %" PRIu64 ", failing on %s",
               report->release, report->sha256, report->seed,
               report->fail_on == SEVERITY_ERROR ? "errors" : "errors and warnings");
    if (report->asserts && *report->asserts) {
        markup_add(html, "<dt>asserts<dd>%s", report->asserts);
    }
    if (report->compiler && *report->compiler) {
        markup_add(html, "<dt>compiler<dd>%s", report->compiler);
    }
    if (report->options && *report->options) {
        markup_add(html, "<dt>options<dd><code>%s</code>", report->options);
    }
    if (report->shard.count) {
        markup_add(html, "<dt>shard<dd>%u of %u: only part of a run", report->shard.index, report->shard.count);
    }
    markup_add(html, "</dl>\n<p class=quiet>These results come from a model of each chip, not from silicon. "
                     "Go to: <a href=#findings>findings</a>, <a href=#waivers>waivers</a>.\n<div class=cards>\n");
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        add_card(report, chip, html);
    }
    markup_add(html, "</div>\n");
}

/* Returns the set of checks that ran. */
static unsigned add_runs(const struct report *report, enum chip chip, struct text *html)
{
    unsigned checks = 0;
    markup_add(html, "<h3>Checked</h3><div class=wide><table><tr><th>check<th>of<th>verdict<th class=n>cases"
                     "<th>exhaustive<th class=n>seconds<th>method and bounds\n");
    for (size_t i = 0; i < arrlenu(report->runs); i++) {
        const struct report_run *run = &report->runs[i];
        if (run->chip == chip) {
            checks |= 1u << run->check;
            markup_add(html, "<tr><th>%s<td>%s<td>", check_name(run->check), run->name ? run->name : "generated cases");
            add_verdict(report_run_verdict(report, run), html);
            markup_add(html, "<td class=n>%zu<td>%s<td class=n>%.1f<td>%s\n", run->cases,
                       run->exhaustive ? "yes" : "no", run->seconds, run->note);
        }
    }
    markup_add(html, "</table></div>\n");
    return checks;
}

static void add_gaps(const struct report *report, enum chip chip, unsigned checks, struct text *html)
{
    markup_add(html, "<h3>Not checked</h3><div class=wide><table><tr><th>check<th>what<th>why<th>counts as\n");
    for (int tolerated = 0; tolerated <= 1; tolerated++) {
        for (size_t i = 0; i < arrlenu(report->gaps); i++) {
            const struct report_gap *gap = &report->gaps[i];
            if (gap->chip == chip && gap->tolerated == tolerated) {
                checks |= 1u << gap->check;
                markup_add(html, "<tr><th>%s<td>%s<td>%s<td>", check_name(gap->check), gap->what, gap->why);
                add_verdict(tolerated ? "a stated limit" : report_verdict_name(REPORT_INCOMPLETE), html);
            }
        }
    }
    if (report->options && (strstr(report->options, "--only") || strstr(report->options, "--changed"))) {
        markup_add(html, "<tr><th>any<td>what the options leave out<td><code>%s</code><td>\n", report->options);
    }
    for (enum check check = 0; check < CHECK_REPORTED_COUNT; check++) {
        if (!(checks >> check & 1)) {
            markup_add(html, "<tr><th>%s<td>all of it<td>this command did not run it<td>\n", check_name(check));
        }
    }
    markup_add(html, "</table></div>\n");
}

static void add_sites(const struct report *report, enum chip chip, struct text *html)
{
    size_t counts[SITE_FIRED + 1] = {0};
    struct text rows = {0};
    for (size_t i = 0; i < arrlenu(report->sites); i++) {
        const struct report_site *site = &report->sites[i];
        if (site->chip == chip) {
            counts[site->status]++;
            markup_add(&rows, "<tr><td>");
            add_verdict(site_status_name(site->status), &rows);
            markup_add(&rows, "<td>%s<td><div class=place>", site->layer);
            markup_add_place(&rows, site->place);
            markup_add(&rows, "</div><code>%s</code><td>%s\n", site->text, site->why);
        }
    }
    if (rows.size) {
        markup_add(
            html,
            "<details><summary><b>Assert sites</b>: %zu fired, %zu shadowed, %zu reached, %zu unreached</summary>"
            "<div class=wide><table class=searchable><tr><th>status<th>layer<th>assert<th>why\n",
            counts[SITE_FIRED], counts[SITE_SHADOWED], counts[SITE_REACHED], counts[SITE_UNREACHED]);
        text_add(html, "%s</table></div></details>\n", rows.bytes);
    }
    text_free(&rows);
}

static void add_table(const struct report_table *table, struct text *html)
{
    markup_add(html, "<details><summary><b>%s</b>, %s. %s</summary><div class=wide><table class=searchable><tr>",
               check_name(table->check), table->title, table->totals);
    for (size_t i = 0; i < table->column_count; i++) {
        markup_add(html, "<th>%s", table->columns[i]);
    }
    for (size_t i = 0; i < table->row_count * table->column_count; i++) {
        text_add(html, "%s", i % table->column_count ? "<td>" : "\n<tr><td>");
        if (strcmp(table->columns[i % table->column_count], "verdict") == 0) {
            add_verdict(table->cells[i], html);
        } else {
            markup_add(html, "%s", table->cells[i]);
        }
    }
    markup_add(html, "</table></div></details>\n");
}

static void add_chip(const struct report *report, enum chip chip, struct text *html)
{
    markup_add(html, "<section id=%s><h2>%s ", chip_name(chip), chip_name(chip));
    add_verdict(report_verdict_name(report_verdict(report, 1u << chip, 0)), html);
    markup_add(html, "</h2>\n");
    add_gaps(report, chip, add_runs(report, chip, html), html);
    html_add_ops(report, chip, html);
    add_sites(report, chip, html);
    for (size_t i = 0; i < arrlenu(report->tables); i++) {
        if (report->tables[i].chip == chip) {
            add_table(&report->tables[i], html);
        }
    }
    markup_add(html, "</section>\n");
}

static void add_waivers(const struct report *report, struct text *html)
{
    struct {
        const char *key;
        struct text value;
    } *reasons = NULL;
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        const struct finding *finding = &report->findings[i];
        if (finding->waiver) {
            struct text links = shget(reasons, finding->waiver);
            markup_add(&links, "<a href=\"#%s\">%s</a> ", finding->id, finding->id);
            shput(reasons, finding->waiver, links);
        }
    }
    markup_add(html, "<section id=waivers><h2>Waivers</h2>\n");
    for (size_t i = 0; i < arrlenu(report->waiver_notes); i++) {
        markup_add(html, "<p class=notice>");
        markup_add_place(html, report->waiver_notes[i].place);
        markup_add(html, ": %s\n", report->waiver_notes[i].note);
    }
    for (size_t i = 0; i < shlenu(reasons); i++) {
        markup_add(html, "<details><summary>%s</summary>", reasons[i].key);
        text_add(html, "<p class=place>%s</details>\n", reasons[i].value.bytes);
        text_free(&reasons[i].value);
    }
    text_add(html, "%s</section>\n", shlenu(reasons) ? "" : "<p class=quiet>No finding was waived.");
    shfree(reasons);
}

void html_format(const struct report *report, struct text *html)
{
    struct text title = {0};
    text_add(&title, "llkfuzz: %s", report_verdict_name(report_verdict(report, 0, 0)));
    markup_open_page(html, title.bytes);
    add_head(report, html);
    html_add_findings(report, html);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (report_chips(report) >> chip & 1) {
            add_chip(report, chip, html);
        }
    }
    add_waivers(report, html);
    markup_close_page(html, asset_report_js);
    text_free(&title);
}
