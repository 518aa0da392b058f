#include "harness/profile/collect.h"

#include <stdio.h>
#include <string.h>

#include "arch/noc/grid.h"
#include "base/files.h"
#include "reports/profile/forms.h"
#include "reports/profile/read.h"

#define LOG_NAME "profile_log_device.csv"

enum { CYCLES_BETWEEN_PROGRAMS = 1000, HEADING_BYTES_MAX = 1024 };

static const struct {
    const char *arch; /* as tt-metal spells it */
    double megahertz;
} cards[CHIP_COUNT] = {
    [CHIP_WORMHOLE] = {"wormhole_b0", 1000}, [CHIP_BLACKHOLE] = {"blackhole", 1350}, [CHIP_QUASAR] = {"quasar", 1000}};

static void add_warning(struct profile *profile, const char *warning)
{
    for (size_t i = 0; i < arrlenu(profile->warnings); i++) {
        if (strcmp(profile->warnings[i], warning) == 0) {
            return;
        }
    }
    arrput(profile->warnings, arena_string(&profile->arena, warning));
}

void profile_collect(struct session *session, enum chip chip, const struct profile *part)
{
    struct profile *whole = &session->profiles[chip];
    const uint64_t start = whole->cut_at + CYCLES_BETWEEN_PROGRAMS;
    const uint32_t runs = whole->markers ? arrlast(whole->markers).run : 0;
    if (!part->markers) {
        add_warning(whole,
                    "some programs were not profiled: those that could not be run, and a case's after its first 64");
        return;
    }
    for (size_t i = 0; i < arrlenu(part->markers); i++) {
        struct profile_marker marker = part->markers[i];
        marker.time += marker.kind == MARKER_TOTAL ? 0 : start;
        marker.run += runs;
        marker.lane = profile_lane(whole, part->lanes[marker.lane]);
        marker.zone = profile_zone(whole, part->zones[marker.zone]);
        profile_add_marker(whole, marker);
    }
    for (size_t i = 0; i < arrlenu(part->spans); i++) {
        const struct profile_span *span = &part->spans[i];
        const struct profile_span moved = {span->start + start, span->end + start,
                                           profile_lane(whole, part->lanes[span->lane]),
                                           profile_zone(whole, part->zones[span->zone]), span->kind};
        arrput(whole->spans, moved);
    }
    for (size_t i = 0; i < arrlenu(part->warnings); i++) {
        add_warning(whole, part->warnings[i]);
    }
    whole->cut_at = start + part->cut_at;
}

static bool is_from_a_card(const char *path)
{
    char heading[HEADING_BYTES_MAX] = "";
    FILE *file = file_exists(path) ? fopen(path, "re") : NULL;
    const bool is_ours = !file || !fgets(heading, sizeof heading, file) || strstr(heading, PROFILE_MODELLED_FIELD);
    if (file) {
        fclose(file);
    }
    return !is_ours;
}

bool profile_check_folder(const char *folder, struct error *error)
{
    struct arena arena = {0};
    bool ok = true;
    for (enum chip chip = 0; ok && chip <= CHIP_COUNT; chip++) {
        const char *path = chip < CHIP_COUNT ? arena_format(&arena, "%s/%s/" LOG_NAME, folder, chip_name(chip))
                                             : arena_format(&arena, "%s/" LOG_NAME, folder);
        ok = !is_from_a_card(path) || error_fail(error, path, "choose another folder with --out, or move the file",
                                                 "llkfuzz did not write this profile, and --profile would replace it");
    }
    arena_free(&arena);
    return ok;
}

static void add_files(struct session *session, const struct profile *profile, const char *folder)
{
    static const struct {
        const char *name;
        void (*format)(const struct profile *profile, struct text *text);
    } forms[] = {{LOG_NAME, profile_format_log},
                 {"trace.json", profile_format_trace},
                 {"timeline.html", profile_format_page},
                 {"profile_zones.csv", profile_format_statistics}};
    struct text text = {0};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        text_clear(&text);
        forms[i].format(profile, &text);
        report_add_file(&session->report, arena_format(&session->report.arena, "%s%s", folder, forms[i].name),
                        text_string(&text));
    }
    text_clear(&text);
    profile_format_summary(profile, session->options.verbose, &text);
    text_add(&text, "The timeline is in %s/%stimeline.html, beside profile_log_device.csv and trace.json\n\n",
             session->options.out, folder);
    session_print(session, text_string(&text));
    text_free(&text);
}

void profile_report(struct session *session)
{
    bool first = true;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        struct profile *profile = &session->profiles[chip];
        if (profile->markers || profile->warnings) {
            profile->arch = cards[chip].arch;
            profile->megahertz = cards[chip].megahertz;
            profile->core_count = noc_grid(chip)->usable.x * noc_grid(chip)->usable.y;
            profile->modelled = true;
            profile_analyse(profile);
            add_files(session, profile, first ? "" : arena_format(&profile->arena, "%s/", chip_name(chip)));
            first = false;
        }
    }
}
