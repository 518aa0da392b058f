#include "reports/profile/profile.h"

#include <string.h>

/* Keys are built by hand, since a file may have millions of rows. */
static void key_add(struct text *key, uint64_t number, const char *string)
{
    char digits[sizeof number * 2 + 1];
    size_t size = 0;
    for (; number; number >>= 4) {
        digits[size++] = (char)('a' + (number & 15));
    }
    digits[size++] = ' ';
    text_add_bytes(key, digits, size);
    text_add_bytes(key, string, strlen(string));
}

/* The index under the profile's current key; `next` if the key is new. */
static uint32_t intern(struct profile *profile, size_t next)
{
    ptrdiff_t known = shgeti(profile->index, profile->key.bytes);
    if (known < 0) {
        char *key = arena_string(&profile->arena, profile->key.bytes);
        shput(profile->index, key, (uint32_t)next);
    }
    text_clear(&profile->key);
    return known < 0 ? (uint32_t)next : profile->index[known].value;
}

uint32_t profile_lane(struct profile *profile, struct profile_lane lane)
{
    key_add(&profile->key, lane.slot, lane.transfers ? "T" : "L");
    key_add(&profile->key, (uint64_t)lane.x << 32 | lane.y, lane.risc);
    uint32_t index = intern(profile, arrlenu(profile->lanes));
    if (index == arrlenu(profile->lanes)) {
        lane.risc = arena_string(&profile->arena, lane.risc);
        arrput(profile->lanes, lane);
    }
    return index;
}

uint32_t profile_zone(struct profile *profile, struct profile_zone zone)
{
    key_add(&profile->key, zone.line, "Z");
    key_add(&profile->key, strlen(zone.name), zone.name);
    key_add(&profile->key, 0, zone.file);
    uint32_t index = intern(profile, arrlenu(profile->zones));
    if (index == arrlenu(profile->zones)) {
        zone.name = arena_string(&profile->arena, zone.name);
        zone.file = arena_string(&profile->arena, zone.file);
        arrput(profile->zones, zone);
    }
    return index;
}

uint32_t profile_run(struct profile *profile, const uint64_t *ids, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        key_add(&profile->key, ids[i], "R");
    }
    uint32_t index = intern(profile, profile->run_count);
    profile->run_count += index == profile->run_count;
    return index;
}

void profile_add_marker(struct profile *profile, struct profile_marker marker)
{
    marker.order = (uint32_t)arrlenu(profile->markers);
    arrput(profile->markers, marker);
}

void profile_free(struct profile *profile)
{
    arrfree(profile->lanes);
    arrfree(profile->zones);
    arrfree(profile->markers);
    arrfree(profile->spans);
    arrfree(profile->by_zone);
    arrfree(profile->by_lane);
    arrfree(profile->warnings);
    shfree(profile->index);
    text_free(&profile->key);
    arena_free(&profile->arena);
}

const char *marker_kind_name(enum marker_kind kind)
{
    static const char *const names[MARKER_KIND_COUNT] = {"ZONE_START", "ZONE_END", "ZONE_TOTAL",
                                                         "TS_DATA",    "TS_EVENT", "TS_DATA_16B"};
    return names[kind];
}

uint32_t marker_words(enum marker_kind kind)
{
    return kind == MARKER_WIDE_DATA ? 6 : kind == MARKER_DATA ? 4 : 2;
}

const char *span_kind_name(enum span_kind kind)
{
    static const char *const names[SPAN_KIND_COUNT] = {"zone",     "unclosed", "point", "wait",
                                                       "transfer", "program",  "fault"};
    return names[kind];
}

const char *profile_lane_name(const struct profile_lane *lane, struct arena *arena)
{
    if (strcmp(lane->risc, PROFILE_HOST) == 0) {
        return lane->risc;
    }
    return arena_format(arena, "%s of core (%u, %u) on chip %u", lane->risc, lane->x, lane->y, lane->slot);
}

const char *profile_caption(const struct profile *profile, struct arena *arena)
{
    return arena_format(arena, "%s at %s. Times are in cycles, %s.", profile->arch ? profile->arch : "An unnamed chip",
                        profile->megahertz > 0 ? arena_format(arena, "%g MHz", profile->megahertz) : "an unknown clock",
                        profile->modelled ? "modelled by llkfuzz and not measured" : "as the file gives them");
}

uint64_t *profile_origins(const struct profile *profile, struct arena *arena)
{
    size_t count = arrlenu(profile->lanes);
    uint64_t *origins = arena_new(arena, count, sizeof *origins);
    for (size_t first = 0, end = 0, span = 0; first < count; first = end) {
        uint64_t earliest = UINT64_MAX;
        while (end < count && profile->lanes[end].slot == profile->lanes[first].slot) {
            end++;
        }
        for (; span < arrlenu(profile->spans) && profile->spans[span].lane < end; span++) {
            earliest = profile->spans[span].start < earliest ? profile->spans[span].start : earliest;
        }
        for (size_t lane = first; lane < end; lane++) {
            origins[lane] = earliest;
        }
    }
    return origins;
}
