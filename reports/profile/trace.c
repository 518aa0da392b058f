/* A core is a process and a RISC is a thread. A thread's slices must nest, so each row of transfers is a thread too. */
#include <inttypes.h>

#include "reports/json.h"
#include "reports/profile/forms.h"

enum { ASSUMED_MEGAHERTZ = 1000 };

struct track {
    size_t process, thread;
};

static void add_name(struct text *text, const char *what, struct track track, const char *name, struct arena *arena)
{
    text_add(text, ",\n{\"ph\":\"M\",\"name\":\"%s_name\",\"pid\":%zu,\"tid\":%zu,\"args\":{\"name\":%s}}", what,
             track.process, track.thread, json_literal(name, arena));
}

/* Returns each lane's first track. Tracy's importer shows only the threads' names, so those say everything. */
static struct track *add_tracks(const struct profile *profile, struct text *text, struct arena *arena)
{
    struct track *tracks = arena_new(arena, arrlenu(profile->lanes), sizeof *tracks), next = {0, 1};
    for (size_t i = 0; i < arrlenu(profile->lanes); i++) {
        const struct profile_lane *lane = &profile->lanes[i];
        if (i == 0 || lane->slot != lane[-1].slot || lane->x != lane[-1].x || lane->y != lane[-1].y) {
            next.process++;
            add_name(text, "process", next,
                     arena_format(arena, "chip %u, core (%u, %u)%s", lane->slot, lane->x, lane->y,
                                  profile->modelled ? ", modelled time" : ""),
                     arena);
        }
        tracks[i] = next;
        for (uint32_t row = 0; row < (lane->transfers ? lane->rows : 1); row++, next.thread++) {
            const char *name = profile_lane_name(lane, arena);
            add_name(text, "thread", next, lane->transfers ? arena_format(arena, "transfers of %s", name) : name,
                     arena);
        }
    }
    return tracks;
}

static const char **describe_zones(const struct profile *profile, struct arena *arena)
{
    const char **fields = arena_new(arena, arrlenu(profile->zones), sizeof *fields);
    for (size_t i = 0; i < arrlenu(profile->zones); i++) {
        const struct profile_zone *zone = &profile->zones[i];
        const char *place = json_literal(arena_format(arena, "%s:%u", zone->file, zone->line), arena);
        fields[i] = arena_format(arena, "\"name\":%s,\"loc\":%s,\"args\":{\"source\":%s",
                                 json_literal(zone->name, arena), place, place);
    }
    return fields;
}

void profile_format_trace(const struct profile *profile, struct text *text)
{
    struct arena arena = {0};
    double megahertz = profile->megahertz > 0 ? profile->megahertz : ASSUMED_MEGAHERTZ;
    text_add(text,
             "{\"displayTimeUnit\":\"ns\",\"otherData\":{\"llkfuzz\":1,\"about\":%s},\"traceEvents\":[\n"
             "{\"ph\":\"M\",\"name\":\"process_name\",\"pid\":0,\"tid\":0,\"args\":{\"name\":\"llkfuzz\"}}",
             json_literal(profile_caption(profile, &arena), &arena));
    const struct track *tracks = add_tracks(profile, text, &arena);
    const uint64_t *origins = profile_origins(profile, &arena);
    const char **zones = describe_zones(profile, &arena);
    for (size_t i = 0; i < arrlenu(profile->spans); i++) {
        const struct profile_span *span = &profile->spans[i];
        /* Whole nanoseconds at both ends, so that rounding cannot make a slice stick out of its parent. */
        uint64_t start = (uint64_t)((double)(span->start - origins[span->lane]) * 1000 / megahertz);
        uint64_t size = (uint64_t)((double)(span->end - origins[span->lane]) * 1000 / megahertz) - start;
        bool instant = span->kind != SPAN_ZONE && span->end == span->start;
        text_add(text,
                 ",\n{\"ph\":%s,\"cat\":\"%s\",\"pid\":%zu,\"tid\":%zu,\"ts\":%" PRIu64 ".%03" PRIu64
                 ",\"dur\":%" PRIu64 ".%03" PRIu64 ",%s,\"cycles\":%" PRIu64 "}}",
                 instant ? "\"i\",\"s\":\"t\"" : "\"X\"", span_kind_name(span->kind), tracks[span->lane].process,
                 tracks[span->lane].thread + (profile->lanes[span->lane].transfers ? span->row : 0), start / 1000,
                 start % 1000, size / 1000, size % 1000, zones[span->zone], span->end - span->start);
    }
    text_add(text, "\n]}\n");
    arena_free(&arena);
}
