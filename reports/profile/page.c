/* The timeline page. Its script draws from the JSON that the page holds. */
#include <inttypes.h>
#include <string.h>

#include "reports/assets.h"
#include "reports/json.h"
#include "reports/markup.h"
#include "reports/profile/forms.h"

enum { ROWS_SHOWN = 2000, WARNINGS_SHOWN = 10 };

static void add_table(const struct profile *profile, const char *title, const struct profile_statistics *rows,
                      struct text *html, struct arena *arena)
{
    markup_add(html,
               "<h2>%s</h2><div class=wide><table><tr><th>zone<th>source<th>where<th class=n>count<th class=n>total"
               "<th class=n>minimum<th class=n>median<th class=n>maximum\n",
               title);
    for (size_t i = 0; i < arrlenu(rows) && i < ROWS_SHOWN; i++) {
        const struct profile_statistics *row = &rows[i];
        const struct profile_zone *zone = &profile->zones[row->zone];
        markup_add(html, "<tr><td>%s<td class=place>", zone->name);
        markup_add_place(html, (struct place){zone->file, zone->line});
        markup_add(html,
                   "<td>%s<td class=n>%zu<td class=n>%" PRIu64 "<td class=n>%" PRIu64
                   "<td class=n>%s<td class=n>%" PRIu64 "\n",
                   row->lane == PROFILE_EVERY_LANE ? "everywhere"
                                                   : profile_lane_name(&profile->lanes[row->lane], arena),
                   row->count, row->total, row->least, arena_format(arena, "%.15g", row->median), row->most);
    }
    markup_add(html, "</table></div>\n");
    if (arrlenu(rows) > ROWS_SHOWN) {
        markup_add(html, "<p class=quiet>These are the first %d of %zu rows; profile_zones.csv has all.\n", ROWS_SHOWN,
                   arrlenu(rows));
    }
}

/* Each lane has five numbers for each span: its start after the one before, its length, zone, kind and row. */
static void add_data(const struct profile *profile, struct text *html, struct arena *arena)
{
    text_add(html, "<script id=data type=application/json>{\"megahertz\":%.0f,\"kinds\":[", profile->megahertz);
    for (enum span_kind kind = 0; kind < SPAN_KIND_COUNT; kind++) {
        text_add(html, "%s\"%s\"", kind ? "," : "", span_kind_name(kind));
    }
    text_add(html, "],\"zones\":[");
    for (size_t i = 0; i < arrlenu(profile->zones); i++) {
        const struct profile_zone *zone = &profile->zones[i];
        text_add(html, "%s\n{\"name\":%s,\"file\":%s,\"line\":%u}", i ? "," : "", json_literal(zone->name, arena),
                 json_literal(zone->file, arena), zone->line);
    }
    text_add(html, "],\"lanes\":[");
    const uint64_t *origins = profile_origins(profile, arena);
    for (size_t i = 0, next = 0; i < arrlenu(profile->lanes); i++) {
        const struct profile_lane *lane = &profile->lanes[i];
        const char *name = arena_format(arena, "%u: (%u, %u) %s%s", lane->slot, lane->x, lane->y, lane->risc,
                                        lane->transfers ? " transfers" : "");
        text_add(html, "%s\n{\"name\":%s,\"rows\":%u,\"spans\":[", i ? "," : "",
                 json_literal(strcmp(lane->risc, PROFILE_HOST) ? name : PROFILE_HOST, arena), lane->rows);
        for (size_t first = next; next < arrlenu(profile->spans) && profile->spans[next].lane == i; next++) {
            const struct profile_span *span = &profile->spans[next];
            text_add(html, "%s%" PRIu64 ",%" PRIu64 ",%u,%u,%u", next > first ? "," : "",
                     span->start - (next > first ? span[-1].start : origins[i]), span->end - span->start, span->zone,
                     span->kind, span->row);
        }
        text_add(html, "]}");
    }
    text_add(html, "]}</script>\n");
}

void profile_format_page(const struct profile *profile, struct text *html)
{
    struct arena arena = {0};
    markup_open_page(html, "llkfuzz: profile");
    markup_add(html, "<h1>Device profile</h1>\n<p>%s\n", profile_caption(profile, &arena));
    for (size_t i = 0; i < arrlenu(profile->warnings) && i < WARNINGS_SHOWN; i++) {
        markup_add(html, "<p class=notice>%s\n", profile->warnings[i]);
    }
    if (arrlenu(profile->warnings) > WARNINGS_SHOWN) {
        markup_add(html, "<p class=notice>There are %zu more warnings; <code>--verbose</code> prints all.\n",
                   arrlenu(profile->warnings) - WARNINGS_SHOWN);
    }
    markup_add(html,
               "<h2>Timeline</h2><p class=quiet><button id=in>Zoom in</button> <button id=out>Zoom out</button> "
               "<button id=all>Show all</button> Drag to move. Double-click a span, or scroll with Ctrl, to zoom. "
               "Each chip's time counts from its first marker.\n"
               "<div id=timeline><div><canvas role=img aria-label=Timeline></canvas></div></div><p id=pointed>\n");
    add_table(profile, "Zones", profile->by_zone, html, &arena);
    add_table(profile, "Zones by core and RISC", profile->by_lane, html, &arena);
    add_data(profile, html, &arena);
    markup_close_page(html, asset_timeline_js);
    arena_free(&arena);
}
