/* The list of findings. The script builds its filters from their data attributes. */
#include "reports/html/parts.h"
#include "reports/replay.h"

enum { FINDINGS_OPEN = 3 };

static void add_places(const struct finding *finding, struct text *html)
{
    for (size_t i = 0; i < (finding->stack_count ? finding->stack_count : 1); i++) {
        text_add(html, "%s<dd class=place>", i ? "" : "<dt>stack");
        markup_add_place(html, finding->stack_count ? finding->stack[i] : finding->place);
    }
    for (size_t i = 0; i < finding->related_count; i++) {
        text_add(html, "%s", i ? "" : "<dt>related");
        markup_add(html, "<dd>%s: <span class=place>", finding->related[i].role);
        markup_add_place(html, finding->related[i].place);
        markup_add(html, "</span>");
    }
}

static void add_body(const struct report *report, const struct finding *finding, struct text *html)
{
    markup_add(html, "<dl><dt>fix<dd>%s", finding->fix);
    if (finding->waiver) {
        markup_add(html, "<dt>waived<dd>%s", finding->waiver);
    }
    if (finding->reproducer) {
        struct text command = {0};
        replay_format(report, finding, NULL, &command);
        markup_add(html, "<dt>replay<dd><code class=command>%s</code>", text_string(&command));
        text_free(&command);
    }
    add_places(finding, html);
    markup_add(html, "<dt>rule<dd>%s, %s<dt>cases<dd>%zu", finding->rule, finding->assumed ? "assumed" : "documented",
               finding->cases);
    for (size_t i = 0; i < finding->detail_count; i++) {
        text_add(html, "%s", i ? "; " : "<dt>details<dd>");
        markup_add(html, "<span class=quiet>%s</span> %s", finding->details[i].name, finding->details[i].value);
    }
    markup_add(html, "<dt>id<dd><a href=\"#%s\">%s</a></dl>", finding->id, finding->id);
    html_add_diagram(finding, html);
    if (finding->evidence) {
        markup_add(html, "<pre>%s</pre>", finding->evidence);
    }
    if (finding->reproducer) {
        markup_add(html, "<details><summary>Reproducer</summary><pre>%s</pre></details>", finding->reproducer);
    }
}

static void add_finding(const struct report *report, const struct finding *finding, bool open, struct text *html)
{
    const char *severity = severity_name(verdict_severity(finding->verdict)), *verdict = verdict_name(finding->verdict);
    const char *state = finding->waiver ? "waived" : finding_is_aside(finding) ? "for maintainers" : "new";
    markup_add(html,
               "<details class=finding id=\"%s\" data-state=%s data-arch=%s data-check=%s data-verdict=%s "
               "data-severity=%s%s><summary><span class=verdict data-is=%s>%s</span> <b>%s</b> %s, %s, %s "
               "<span class=place>",
               finding->id, state, chip_name(finding->chip), check_name(finding->check), verdict, severity,
               open ? " open" : "", finding->waiver ? state : severity, verdict, chip_name(finding->chip), state,
               severity, finding->rule);
    markup_add_place(html, finding->place);
    markup_add(html, "</span><br>%s</summary>", finding->message);
    add_body(report, finding, html);
    markup_add(html, "</details>\n");
}

void html_add_findings(const struct report *report, struct text *html)
{
    markup_add(html, "<section id=findings><h2>Findings</h2>\n");
    if (!arrlenu(report->findings)) {
        markup_add(html, "<p class=quiet>None.</section>\n");
        return;
    }
    markup_add(html, "<p class=quiet>Run a replay command in this report's folder.<div id=filters></div>\n");
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        add_finding(report, &report->findings[i], i < FINDINGS_OPEN && !report->findings[i].waiver, html);
    }
    markup_add(html, "</section>\n");
}
