/* profile.h: the device profiler's markers, from a card's file or from the model, and the zones that they pair into.
 * Times are in cycles, and comparable only within one chip. The lists are stb_ds arrays, and the strings lie in the
 * profile's arena. `struct profile profile = {0}` is an empty one. */
#ifndef LLKFUZZ_REPORTS_PROFILE_PROFILE_H
#define LLKFUZZ_REPORTS_PROFILE_PROFILE_H

#include <stdint.h>

#include "base/memory.h"
#include "base/text.h"

/* As the device numbers them. */
enum marker_kind {
    MARKER_START,
    MARKER_END,
    MARKER_TOTAL,
    MARKER_DATA,
    MARKER_EVENT,
    MARKER_WIDE_DATA,
    MARKER_KIND_COUNT
};

/* A RISC's buffer has room for this many words of a kernel's own markers: 125 zones. */
enum { PROFILE_BUFFER_WORDS = 500 };

#define PROFILE_HOST "host"

struct profile_lane {
    uint32_t slot, x, y;
    const char *risc;
    bool transfers; /* the lane shows what the RISC has in flight, and not the RISC itself */
    uint32_t rows;  /* that its spans need; set by profile_analyse */
};

struct profile_zone {
    const char *name, *file;
    uint32_t line;
};

struct profile_marker {
    uint64_t time, data;
    uint32_t lane, zone;
    uint32_t run; /* markers pair only within one */
    uint32_t id;  /* the device's hash of the zone */
    enum marker_kind kind;
    uint32_t order; /* set by profile_add_marker */
};

enum span_kind {
    SPAN_ZONE,
    SPAN_UNCLOSED, /* a zone that starts and never ends */
    SPAN_POINT,    /* an event, a datum, or an end with no start */
    SPAN_WAIT,
    SPAN_TRANSFER,
    SPAN_PROGRAM, /* on the host's lane; zones that never end are drawn to its end */
    SPAN_FAULT,   /* what a finding is about */
    SPAN_KIND_COUNT,
};

struct profile_span {
    uint64_t start, end;
    uint32_t lane, zone;
    enum span_kind kind;
    uint32_t row; /* set by profile_analyse: spans in one row of a lane do not overlap */
};

/* One zone's durations on one lane or, for PROFILE_EVERY_LANE, on all. */
struct profile_statistics {
    uint32_t lane, zone;
    size_t count;
    uint64_t total, least, most;
    double median;
};
#define PROFILE_EVERY_LANE UINT32_MAX

struct profile {
    const char *arch; /* NULL if unknown */
    double megahertz; /* 0 if unknown */
    unsigned core_count;
    bool modelled;
    uint64_t cut_at; /* of a modelled profile: its last cycle */
    struct profile_lane *lanes;
    struct profile_zone *zones;
    struct profile_marker *markers;
    struct profile_span *spans;
    struct profile_statistics *by_zone, *by_lane;
    const char **warnings;
    struct arena arena;
    /* The rest is private. */
    struct profile_index {
        char *key;
        uint32_t value;
    } * index;
    struct text key;
    uint32_t run_count;
};

/* These copy what is new to the profile, and return its index. */
uint32_t profile_lane(struct profile *profile, struct profile_lane lane);
uint32_t profile_zone(struct profile *profile, struct profile_zone zone);
uint32_t profile_run(struct profile *profile, const uint64_t *ids, size_t count);
void profile_add_marker(struct profile *profile, struct profile_marker marker);
void profile_free(struct profile *profile);

/* Call it once. It puts the lanes in order of chip, core and RISC, and the markers and spans in order of lane and time;
 * pairs the markers into further spans; and fills in the statistics and the warnings. */
void profile_analyse(struct profile *profile);

const char *marker_kind_name(enum marker_kind kind);
/* How many words of the device's buffer a marker takes. */
uint32_t marker_words(enum marker_kind kind);
const char *span_kind_name(enum span_kind kind);
/* "BRISC of core (1, 2) on chip 0". */
const char *profile_lane_name(const struct profile_lane *lane, struct arena *arena);
/* One sentence on the chip and on where the times come from. */
const char *profile_caption(const struct profile *profile, struct arena *arena);
/* For each lane, the earliest time on its chip. Call it after profile_analyse. */
uint64_t *profile_origins(const struct profile *profile, struct arena *arena);

#endif
