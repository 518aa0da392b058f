/* A failing schedule as a sequence diagram: a column for each party, and time running down. */
#include <string.h>

#include "reports/html/parts.h"

/* In pixels. Captions stand to the right of all columns, so that none crosses a line. */
enum { HEAD = 44, ROW = 26, GLYPH = 7, COLUMN_MIN = 90, MARGIN = 12, TIP = 8 };

struct layout {
    const char **parties; /* stb_ds array */
    int column_width, caption_width;
};

/* Adds the party unless it is there. */
static int column_of(struct layout *layout, const char *party)
{
    int column = 0, width = (int)strlen(party) * GLYPH + 2 * MARGIN;
    while (column < arrlen(layout->parties) && strcmp(layout->parties[column], party) != 0) {
        column++;
    }
    if (column == arrlen(layout->parties)) {
        arrput(layout->parties, party);
        layout->column_width = width > layout->column_width ? width : layout->column_width;
    }
    return column;
}

static int middle_of(struct layout *layout, const char *party)
{
    return column_of(layout, party) * layout->column_width + layout->column_width / 2;
}

static const char *caption_of(const struct finding_step *step, struct arena *arena)
{
    if (!step->place.file || !step->place.line) {
        return step->what;
    }
    return arena_format(arena, "%s (%s:%u)", step->what, basename(step->place.file), step->place.line);
}

static void add_step(struct layout *layout, const struct finding_step *step, const char *caption, int y,
                     struct text *html)
{
    int from = middle_of(layout, step->from), to = step->to ? middle_of(layout, step->to) : from;
    int captions = (int)arrlen(layout->parties) * layout->column_width;
    markup_add(html, "<g class=%s><path class=leader d='M%d %dH%d'/><circle cx=%d cy=%d r='4'/>",
               step->at_fault ? "fault" : "step", from > to ? from : to, y, captions, from, y);
    if (to != from) {
        int back = to > from ? -TIP : TIP;
        markup_add(html, "<path d='M%d %dH%d'/><polygon points='%d,%d %d,%d %d,%d'/>", from, y, to + back, to, y,
                   to + back, y - TIP / 2, to + back, y + TIP / 2);
    }
    markup_add(html, "<text x=%d y=%d>%s</text></g>\n", captions + TIP, y + 4, caption);
}

void html_add_diagram(const struct finding *finding, struct text *html)
{
    if (!finding->step_count) {
        return;
    }
    struct arena arena = {0};
    struct layout layout = {.column_width = COLUMN_MIN};
    for (const struct finding_step *step = finding->steps; step < finding->steps + finding->step_count; step++) {
        int width = (int)strlen(caption_of(step, &arena)) * (GLYPH + 1) + 2 * MARGIN;
        layout.caption_width = width > layout.caption_width ? width : layout.caption_width;
        column_of(&layout, step->from);
        column_of(&layout, step->to ? step->to : step->from);
    }
    int height = HEAD + (int)finding->step_count * ROW;
    markup_add(html,
               "<div class=wide><svg class=diagram role=img aria-label='The failing schedule' width=%d height=%d>",
               (int)arrlen(layout.parties) * layout.column_width + layout.caption_width, height);
    for (size_t i = 0; i < arrlenu(layout.parties); i++) {
        int x = middle_of(&layout, layout.parties[i]);
        markup_add(html, "<text class=party x=%d y=18>%s</text><path class=life d='M%d %dV%d'/>", x, layout.parties[i],
                   x, ROW, height);
    }
    for (size_t i = 0; i < finding->step_count; i++) {
        add_step(&layout, &finding->steps[i], caption_of(&finding->steps[i], &arena), HEAD + (int)i * ROW, html);
    }
    markup_add(html, "</svg></div>");
    arrfree(layout.parties);
    arena_free(&arena);
}
