/* From markers to spans, statistics and warnings. Nothing depends on the order of a file's rows, but for markers of one
 * RISC that have the same time. */
#include <string.h>

#include "reports/profile/profile.h"

enum { ROWS_MAX = 32, NONE = -1 };

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))
#define SORT(array, compare) ((array) ? qsort(array, arrlenu(array), sizeof *(array), compare) : (void)0)

struct sample {
    uint64_t cycles;
    uint32_t zone, lane;
};

struct opening {
    const struct profile_marker *marker;
    ptrdiff_t outer; /* the previous open start of the same zone, or NONE */
    bool closed;
};

struct pairing {
    struct profile *profile;
    struct opening *openings; /* of the current lane and run */
    ptrdiff_t *innermost;     /* for each zone: into `openings`, or NONE */
    struct sample *samples;
    /* Of the current lane. */
    size_t unpaired, full_launches;
    const struct profile_marker *first_unpaired;
};

static int first_difference(const int *orders, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (orders[i]) {
            return orders[i];
        }
    }
    return 0;
}
#define IN_TURN(...) first_difference((const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static int compare_lanes(const void *left, const void *right)
{
    const struct profile_lane *a = left, *b = right;
    return IN_TURN(ORDER(a->slot, b->slot), ORDER(a->x, b->x), ORDER(a->y, b->y), strcmp(a->risc, b->risc),
                   ORDER(a->transfers, b->transfers));
}

static int compare_markers(const void *left, const void *right)
{
    const struct profile_marker *a = left, *b = right;
    return IN_TURN(ORDER(a->lane, b->lane), ORDER(a->run, b->run), ORDER(a->time, b->time), ORDER(a->order, b->order));
}

/* An outer span comes before those inside it. */
static int compare_spans(const void *left, const void *right)
{
    const struct profile_span *a = left, *b = right;
    return IN_TURN(ORDER(a->lane, b->lane), ORDER(a->start, b->start), ORDER(b->end, a->end), ORDER(a->kind, b->kind),
                   ORDER(a->zone, b->zone));
}

static int compare_samples(const void *left, const void *right)
{
    const struct sample *a = left, *b = right;
    return IN_TURN(ORDER(a->zone, b->zone), ORDER(a->lane, b->lane), ORDER(a->cycles, b->cycles));
}

static int compare_statistics(const void *left, const void *right, void *context)
{
    const struct profile_statistics *a = left, *b = right;
    const struct profile_zone *zones = context, *first = &zones[a->zone], *second = &zones[b->zone];
    if (a->zone == b->zone) {
        return ORDER(a->lane, b->lane);
    }
    return IN_TURN(strcmp(first->name, second->name), strcmp(first->file, second->file),
                   ORDER(first->line, second->line));
}

static void sort_lanes(struct profile *profile)
{
    size_t count = arrlenu(profile->lanes);
    uint32_t *moved = memory_new(count + 1, sizeof *moved);
    for (size_t i = 0; i < count; i++) {
        profile->lanes[i].rows = (uint32_t)i;
    }
    SORT(profile->lanes, compare_lanes);
    for (size_t i = 0; i < count; i++) {
        moved[profile->lanes[i].rows] = (uint32_t)i;
        profile->lanes[i].rows = 0;
    }
    for (size_t i = 0; i < arrlenu(profile->markers); i++) {
        profile->markers[i].lane = moved[profile->markers[i].lane];
    }
    for (size_t i = 0; i < arrlenu(profile->spans); i++) {
        profile->spans[i].lane = moved[profile->spans[i].lane];
    }
    free(moved);
}

static void add_span(struct pairing *pairing, const struct profile_marker *from, uint64_t end, enum span_kind kind)
{
    arrput(pairing->profile->spans, ((struct profile_span){from->time, end, from->lane, from->zone, kind}));
}

static void note_unpaired(struct pairing *pairing, const struct profile_marker *marker)
{
    pairing->first_unpaired = pairing->unpaired++ ? pairing->first_unpaired : marker;
}

static void pair_marker(struct pairing *pairing, const struct profile_marker *marker)
{
    ptrdiff_t *innermost = &pairing->innermost[marker->zone];
    if (marker->kind == MARKER_START) {
        arrput(pairing->openings, ((struct opening){marker, *innermost}));
        *innermost = arrlen(pairing->openings) - 1;
    } else if (marker->kind == MARKER_END && *innermost != NONE) {
        struct opening *opening = &pairing->openings[*innermost];
        add_span(pairing, opening->marker, marker->time, SPAN_ZONE);
        arrput(pairing->samples, ((struct sample){marker->time - opening->marker->time, marker->zone, marker->lane}));
        opening->closed = true;
        *innermost = opening->outer;
    } else if (marker->kind == MARKER_TOTAL) {
        arrput(pairing->samples, ((struct sample){marker->data, marker->zone, marker->lane}));
    } else {
        add_span(pairing, marker, marker->time, SPAN_POINT);
        if (marker->kind == MARKER_END) {
            note_unpaired(pairing, marker);
        }
    }
}

/* The firmware's and the kernel's own zones have reserved places in the buffer. */
static bool is_reserved(const char *name, const char *suffix)
{
    static const char *const kinds[] = {"BRISC", "NCRISC", "TRISC", "ERISC", "DM", "DM0"};
    for (size_t i = 0; text_ends_with(name, suffix) && i < COUNT_OF(kinds); i++) {
        if (text_starts_with(name, kinds[i]) && strcmp(name + strlen(kinds[i]), suffix) == 0) {
            return true;
        }
    }
    return false;
}

/* The end of the program that was running at `time`, if the profile knows of programs; else `time`. */
static uint64_t end_of_run(const struct profile *profile, uint64_t time)
{
    for (size_t i = 0; profile->cut_at && i < arrlenu(profile->spans); i++) {
        const struct profile_span *span = &profile->spans[i];
        if (span->kind == SPAN_PROGRAM && span->start <= time && time <= span->end) {
            return span->end;
        }
    }
    return time;
}

/* The markers are those of one lane and run. Each launch among them begins with a reserved zone. */
static void pair_run(struct pairing *pairing, const struct profile_marker *markers, size_t count)
{
    uint32_t words = 0;
    for (const struct profile_marker *marker = markers; marker < markers + count; marker++) {
        const char *name = pairing->profile->zones[marker->zone].name;
        pair_marker(pairing, marker);
        if (is_reserved(name, "-FW") || is_reserved(name, "-KERNEL")) {
            words = marker->kind == MARKER_START ? 0 : words;
        } else if (marker->kind != MARKER_TOTAL) {
            bool had_room = words < PROFILE_BUFFER_WORDS;
            words += marker_words(marker->kind);
            pairing->full_launches += had_room && words >= PROFILE_BUFFER_WORDS;
        }
    }
    while (arrlenu(pairing->openings)) {
        struct opening opening = arrpop(pairing->openings);
        pairing->innermost[opening.marker->zone] = NONE;
        if (!opening.closed) {
            add_span(pairing, opening.marker, end_of_run(pairing->profile, markers[count - 1].time), SPAN_UNCLOSED);
            note_unpaired(pairing, opening.marker);
        }
    }
}

static void warn_of_lane(struct pairing *pairing, uint32_t lane)
{
    struct profile *profile = pairing->profile;
    struct arena *arena = &profile->arena;
    if (pairing->full_launches) {
        arrput(profile->warnings,
               arena_format(arena,
                            "%s: the buffer was full in %zu launch%s; it holds 125 zones, and drops any that follow",
                            profile_lane_name(&profile->lanes[lane], arena), pairing->full_launches,
                            pairing->full_launches == 1 ? "" : "es"));
    }
    if (pairing->unpaired) {
        arrput(profile->warnings,
               arena_format(arena, "%s: %zu unpaired marker%s, left out of the statistics; '%s' has no %s",
                            profile_lane_name(&profile->lanes[lane], arena), pairing->unpaired,
                            pairing->unpaired == 1 ? "" : "s", profile->zones[pairing->first_unpaired->zone].name,
                            pairing->first_unpaired->kind == MARKER_START ? "end" : "start"));
    }
    pairing->unpaired = pairing->full_launches = 0;
}

/* Returns an stb_ds array of every duration. */
static struct sample *pair_markers(struct profile *profile)
{
    size_t count = arrlenu(profile->markers), zones = arrlenu(profile->zones);
    const struct profile_marker *markers = profile->markers;
    struct pairing pairing = {profile, .innermost = memory_new(zones + 1, sizeof *pairing.innermost)};
    for (size_t zone = 0; zone < zones; zone++) {
        pairing.innermost[zone] = NONE;
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && markers[end].lane == markers[first].lane && markers[end].run == markers[first].run) {
            end++;
        }
        pair_run(&pairing, markers + first, end - first);
        if (end == count || markers[end].lane != markers[first].lane) {
            warn_of_lane(&pairing, markers[first].lane);
        }
    }
    arrfree(pairing.openings);
    free(pairing.innermost);
    return pairing.samples;
}

static struct profile_statistics *summarise(const struct profile *profile, struct sample *samples)
{
    struct profile_statistics *all = NULL;
    SORT(samples, compare_samples);
    for (size_t first = 0, end = 0; first < arrlenu(samples); first = end) {
        struct profile_statistics one = {samples[first].lane, samples[first].zone, .least = samples[first].cycles};
        for (; end < arrlenu(samples) && samples[end].zone == one.zone && samples[end].lane == one.lane; end++) {
            one.total += samples[end].cycles;
            one.most = samples[end].cycles;
        }
        one.count = end - first;
        const size_t below = (first + end - 1) / 2, above = (first + end) / 2;
        one.median = ((double)samples[below].cycles + (double)samples[above].cycles) / 2;
        arrput(all, one);
    }
    if (all) {
        qsort_r(all, arrlenu(all), sizeof *all, compare_statistics, profile->zones);
    }
    return all;
}

/* Each span takes the first row that is free, so that nested zones come out as a flame graph. */
static void assign_rows(struct profile *profile)
{
    uint64_t busy_until[ROWS_MAX] = {0};
    for (struct profile_span *span = profile->spans; span < profile->spans + arrlen(profile->spans); span++) {
        uint32_t *rows = &profile->lanes[span->lane].rows;
        while (span->row < *rows && span->row < ROWS_MAX - 1 && busy_until[span->row] > span->start) {
            span->row++;
        }
        *rows += span->row == *rows;
        busy_until[span->row] = span->end;
    }
}

void profile_analyse(struct profile *profile)
{
    sort_lanes(profile);
    SORT(profile->markers, compare_markers);
    struct sample *samples = pair_markers(profile);
    SORT(profile->spans, compare_spans);
    assign_rows(profile);
    profile->by_lane = summarise(profile, samples);
    for (size_t i = 0; i < arrlenu(samples); i++) {
        samples[i].lane = PROFILE_EVERY_LANE;
    }
    profile->by_zone = summarise(profile, samples);
    arrfree(samples);
}
