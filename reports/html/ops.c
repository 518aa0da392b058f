/* Each op's counts, and its grid of formats by geometry. An outcome has a sign as well as a colour. */
#include "reports/html/parts.h"

static const char *const outcome_names[GRID_OUTCOME_COUNT] = {
    [GRID_VALID_SILENT] = "valid and silent",
    [GRID_INVALID_FIRED] = "invalid and fired",
    [GRID_INVALID_SILENT] = "invalid and silent (MISSING-ASSERT)",
    [GRID_VALID_FIRED] = "valid and fired (FALSE-ASSERT)",
    [GRID_UNSPECIFIED] = "unspecified",
};

static void add_cell(const struct grid_cell *cell, struct text *html)
{
    for (unsigned outcome = 0; outcome < GRID_OUTCOME_COUNT; outcome++) {
        if (cell->counts[outcome]) {
            text_add(html, "<i class=o%u>%u</i>", outcome, cell->counts[outcome]);
        }
    }
}

static void add_grid(const struct grid *grid, struct text *html)
{
    markup_add(html, "<p class=quiet>Rows: %s. Columns: %s.<div class=wide><table class=grid><tr><th>",
               *grid->formats.title ? grid->formats.title : "the op takes no format",
               *grid->geometries.title ? grid->geometries.title : "the op takes no geometry");
    for (size_t column = 0; column < grid->geometries.count; column++) {
        markup_add(html, "<th>%s", grid->geometries.labels[column]);
    }
    for (size_t row = 0; row < grid->formats.count; row++) {
        markup_add(html, "\n<tr><th>%s", grid->formats.labels[row]);
        for (size_t column = 0; column < grid->geometries.count; column++) {
            markup_add(html, "<td>");
            add_cell(&grid->cells[row * grid->geometries.count + column], html);
        }
    }
    markup_add(html, "</table></div>");
}

static void add_op(const struct report_op *op, struct text *html)
{
    struct grid_cell sum = {0};
    for (size_t i = 0; i < op->grid.formats.count * op->grid.geometries.count; i++) {
        for (size_t outcome = 0; outcome < GRID_OUTCOME_COUNT; outcome++) {
            sum.counts[outcome] += op->grid.cells[i].counts[outcome];
        }
    }
    markup_add(html, "<details class=op><summary><b>%s</b> <span>%s</span> ", op->name,
               !op->checked     ? "NOT FULLY CHECKED"
               : op->exhaustive ? "enumerated"
                                : "pairwise or better");
    add_cell(&sum, html);
    markup_add(html, "</summary>");
    if (op->grid.formats.count) {
        add_grid(&op->grid, html);
    }
    markup_add(html, "</details>\n");
}

void html_add_ops(const struct report *report, enum chip chip, struct text *html)
{
    size_t count = 0;
    for (size_t i = 0; i < arrlenu(report->ops); i++) {
        count += report->ops[i].chip == chip;
    }
    if (!count) {
        return;
    }
    markup_add(html, "<details><summary><b>Ops</b>: %zu, each by format and geometry</summary><p class=legend>", count);
    for (unsigned outcome = 0; outcome < GRID_OUTCOME_COUNT; outcome++) {
        markup_add(html, "<i class=o%u> %s</i> ", outcome, outcome_names[outcome]);
    }
    markup_add(
        html,
        "<span class=quiet>Numbers count configurations, waived or not. An empty cell was not tried.</span></p>\n");
    for (size_t i = 0; i < arrlenu(report->ops); i++) {
        if (report->ops[i].chip == chip) {
            add_op(&report->ops[i], html);
        }
    }
    markup_add(html, "</details>\n");
}
