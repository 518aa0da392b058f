/* The forms that are rows of text. */
#include <inttypes.h>
#include <string.h>

#include "reports/profile/cells.h"
#include "reports/profile/forms.h"
#include "reports/profile/read.h"

enum { ROWS_LISTED = 60, WARNINGS_LISTED = 10 };

/* Empty cells for the trace would be Tenstorrent's way, but their own reader fails on those under pandas 3. */
void profile_format_log(const struct profile *profile, struct text *text)
{
    text_add(text,
             "ARCH: %s, CHIP_FREQ[MHz]: %.0f, Max Compute Cores: %u%s\n"
             "PCIe slot, core_x, core_y, RISC processor type, timer_id, time[cycles since reset], data, run host ID, "
             "trace id, trace id counter, zone name, type, source line, source file, meta data\n",
             profile->arch, profile->megahertz, profile->core_count,
             profile->modelled ? ", " PROFILE_MODELLED_FIELD : "");
    for (size_t i = 0; i < arrlenu(profile->markers); i++) {
        const struct profile_marker *marker = &profile->markers[i];
        const struct profile_lane *lane = &profile->lanes[marker->lane];
        const struct profile_zone *zone = &profile->zones[marker->zone];
        text_add(text, "%u,%u,%u,%s,%u,%" PRIu64 ",%" PRIu64 ",%u,-1,-1,", lane->slot, lane->x, lane->y, lane->risc,
                 marker->id, marker->time, marker->data, marker->run);
        cell_add_text(text, zone->name);
        text_add(text, ",%s,%u,", marker_kind_name(marker->kind), zone->line);
        cell_add_text(text, zone->file);
        text_add(text, ",\n");
    }
}

void profile_format_statistics(const struct profile *profile, struct text *text)
{
    text_add(text, "zone name,source file,source line,PCIe slot,core_x,core_y,RISC processor type,count,total,minimum,"
                   "median,maximum\n");
    for (size_t i = 0; i < arrlenu(profile->by_lane); i++) {
        const struct profile_statistics *row = &profile->by_lane[i];
        const struct profile_lane *lane = &profile->lanes[row->lane];
        const struct profile_zone *zone = &profile->zones[row->zone];
        cell_add_text(text, zone->name);
        text_add(text, ",");
        cell_add_text(text, zone->file);
        text_add(text, ",%u,%u,%u,%u,", zone->line, lane->slot, lane->x, lane->y);
        cell_add_text(text, lane->risc);
        text_add(text, ",%zu,%" PRIu64 ",%" PRIu64 ",%.15g,%" PRIu64 "\n", row->count, row->total, row->least,
                 row->median, row->most);
    }
}

static void add_rest(size_t count, size_t shown, struct text *text)
{
    if (count > shown) {
        text_add(text, "... and %zu more; --verbose shows all\n", count - shown);
    }
}

/* The zone comes last, since it is the one column of any width. */
static void add_rows(const struct profile *profile, const struct profile_statistics *rows, bool verbose,
                     struct text *text)
{
    size_t shown = verbose || arrlenu(rows) < ROWS_LISTED ? arrlenu(rows) : ROWS_LISTED;
    for (const struct profile_statistics *row = rows; row < rows + shown; row++) {
        const struct profile_zone *zone = &profile->zones[row->zone];
        if (row->lane == PROFILE_EVERY_LANE) {
            text_add(text, "%-4s %-7s %-9s", "all", "all", "all");
        } else {
            const struct profile_lane *lane = &profile->lanes[row->lane];
            text_add(text, "%-4u %3u,%-3u %-9s", lane->slot, lane->x, lane->y, lane->risc);
        }
        text_add(text, " %8zu %12" PRIu64 " %9" PRIu64 " %9.15g %9" PRIu64 "  %s", row->count, row->total, row->least,
                 row->median, row->most, zone->name);
        if (zone->line) {
            text_add(text, " (%s:%u)", basename(zone->file), zone->line);
        }
        text_add(text, "\n");
    }
    add_rest(arrlenu(rows), shown, text);
    text_add(text, "\n");
}

static void add_warnings(const struct profile *profile, bool verbose, struct text *text)
{
    size_t count = arrlenu(profile->warnings), shown = verbose || count < WARNINGS_LISTED ? count : WARNINGS_LISTED;
    for (size_t i = 0; i < shown; i++) {
        text_add(text, "warning: %s\n", profile->warnings[i]);
    }
    add_rest(count, shown, text);
}

void profile_format_summary(const struct profile *profile, bool verbose, struct text *text)
{
    struct arena arena = {0};
    text_add(text, "%s\n\n%-4s %-7s %-9s %8s %12s %9s %9s %9s  zone\n", profile_caption(profile, &arena), "chip",
             "core", "RISC", "count", "total", "minimum", "median", "maximum");
    if (arrlenu(profile->by_zone) < arrlenu(profile->by_lane)) {
        add_rows(profile, profile->by_zone, verbose, text);
    }
    add_rows(profile, profile->by_lane, verbose, text);
    add_warnings(profile, verbose, text);
    arena_free(&arena);
}
