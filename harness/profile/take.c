#include "harness/profile/take.h"

#include <stddef.h>
#include <string.h>

#include "arch/noc/timing.h"
#include "harness/profile/spans.h"
#include "harness/profile/zones.h"

/* A RISC's buffer, in words. A marker is two: valid, kind, hash and the time's high bits; then its low bits. */
enum { KERNEL_MARKERS = 8, OWN_MARKERS = 12, BUFFER_WORDS = OWN_MARKERS + PROFILE_BUFFER_WORDS };
enum { VALID_SHIFT = 31, KIND_SHIFT = 28, HASH_SHIFT = 12, REPLAYS_MAX = 16 };

struct taking {
    struct describer describer;
    struct noc_trial *trial;
    struct profile *profile;
    struct named_zone **zones; /* for each kernel */
    uint64_t launched;         /* the cycle at which this launch began */
};

static uint32_t zone_of(struct taking *taking, uint32_t core, const struct profile_marker *marker)
{
    const struct named_zone *zones = taking->zones[taking->trial->setup->cores[core].kernel];
    for (size_t i = 0; marker->kind != MARKER_EVENT && i < arrlenu(zones); i++) {
        if (zones[i].hash == marker->id) {
            return profile_zone(taking->profile, zones[i].zone);
        }
    }
    const char *name =
        arena_format(taking->describer.arena, "%s %u", marker->kind == MARKER_EVENT ? "event" : "zone", marker->id);
    return profile_zone(taking->profile, (struct profile_zone){name, ""});
}

static void add_markers(struct taking *taking, uint32_t core, const uint32_t *words, uint32_t count)
{
    const uint32_t lane = profile_lane(taking->profile, spans_lane(&taking->describer, core));
    for (uint32_t at = 0; at + 2 <= count && words[at] >> VALID_SHIFT;) {
        struct profile_marker marker = {(uint64_t)(words[at] & ((1U << HASH_SHIFT) - 1)) << 32 | words[at + 1],
                                        .lane = lane, .run = taking->trial->launch,
                                        .id = words[at] >> HASH_SHIFT & 0xFFFF, .kind = words[at] >> KIND_SHIFT & 7};
        if (marker.kind >= MARKER_KIND_COUNT || at + marker_words(marker.kind) > count) {
            return;
        }
        marker.data = marker_words(marker.kind) > 2 ? (uint64_t)words[at + 2] << 32 | words[at + 3] : 0;
        marker.zone = zone_of(taking, core, &marker);
        profile_add_marker(taking->profile, marker);
        at += marker_words(marker.kind);
    }
}

/* As the host would, this empties the buffer for the next launch. */
static void read_buffer(struct taking *taking, uint32_t core)
{
    static const uint32_t zeros[BUFFER_WORDS];
    struct system *system = taking->trial->system;
    uint32_t words[BUFFER_WORDS];
    struct noc_span buffer = {system->cores[core].worker, .size = sizeof words};
    const uint8_t *args = system->cores[core].hart->ram + (GUEST_ARGS_BASE - GUEST_RAM_BASE) + sizeof(uint32_t);
    memcpy(&buffer.address, args + offsetof(struct launch_args, profile_buffer), sizeof buffer.address);
    if (buffer.address != 0 && buffer.address < system->shared.facts.l1_end - buffer.size) {
        storage_read(&system->storage, buffer, words);
        storage_write(&system->storage, buffer, zeros);
        add_markers(taking, core, words + KERNEL_MARKERS, OWN_MARKERS - KERNEL_MARKERS);
        add_markers(taking, core, words + OWN_MARKERS, PROFILE_BUFFER_WORDS);
    }
}

/* `end` is NULL for a firmware that never gets its kernel back. */
static void add_firmware_zone(struct taking *taking, struct profile_lane lane, const uint64_t *end)
{
    const char *name = arena_format(taking->describer.arena, "%.*s-FW", (int)strcspn(lane.risc, "_"), lane.risc);
    struct profile_marker marker = {taking->launched, .lane = profile_lane(taking->profile, lane),
                                    .zone = profile_zone(taking->profile, (struct profile_zone){name, "firmware"}),
                                    .run = taking->trial->launch, .id = zones_hash(name)};
    profile_add_marker(taking->profile, marker);
    if (end != NULL) {
        marker.kind = MARKER_END;
        marker.time = *end;
        profile_add_marker(taking->profile, marker);
    }
}

/* The BRISC's firmware runs even where it has no kernel, and ends after the worker's other RISCs. Returns the first
 * core of the next worker. */
static uint32_t read_worker(struct taking *taking, uint32_t first)
{
    struct system *system = taking->trial->system;
    struct profile_lane leader = spans_lane(&taking->describer, first);
    uint64_t last = taking->launched;
    bool ended = true;
    uint32_t core = first;
    leader.risc = "BRISC";
    for (; core < system->core_count && system->cores[core].worker == system->cores[first].worker; core++) {
        const struct profile_lane lane = spans_lane(&taking->describer, core);
        const uint64_t now = noc_timing_now(&system->network, core);
        const bool at_end = taking->trial->in_kernels && system->cores[core].stop == CORE_AT_END;
        last = now > last ? now : last;
        ended = ended && at_end;
        if (!lane.transfers) {
            read_buffer(taking, core);
        }
        if (!lane.transfers && strcmp(lane.risc, leader.risc) != 0) {
            add_firmware_zone(taking, lane, at_end ? &now : NULL);
        }
    }
    add_firmware_zone(taking, leader, ended ? &last : NULL);
    return core;
}

static void end_launch(struct taking *taking)
{
    for (uint32_t core = 0; core < taking->trial->system->core_count;) {
        core = read_worker(taking, core);
    }
    taking->launched = noc_timing_latest(&taking->trial->system->network);
}

/* False if the trial learnt something new of its words, and must be run again. */
static bool replay(struct taking *taking, const struct noc_schedule *schedule)
{
    struct noc_trial *trial = taking->trial;
    noc_timing_start(&trial->system->network, trial->system->core_count);
    size_t next = 0;
    for (size_t count = noc_trial_begin(trial); count > 0;) {
        const size_t pick = count > 1 && next < arrlenu(schedule->picks) ? schedule->picks[next++] % count : 0;
        if (trial->moves[pick].kind == MOVE_LAUNCH) {
            end_launch(taking);
        }
        count = noc_trial_move(trial, pick);
    }
    end_launch(taking);
    return noc_trial_end(trial);
}

static void warn_of_collisions(struct profile *profile, const struct named_zone *zones)
{
    for (const struct named_zone *a = zones; a < zones + arrlen(zones); a++) {
        for (const struct named_zone *b = zones; b < a; b++) {
            if (a->hash == b->hash && (a->zone.line != b->zone.line || strcmp(a->zone.name, b->zone.name) != 0)) {
                arrput(profile->warnings,
                       arena_format(&profile->arena,
                                    "zones '%s' and '%s' have one hash, and count as one; rename either", b->zone.name,
                                    a->zone.name));
            }
        }
    }
}

/* A span on a lane of its own says which program is running. */
static void add_heading(struct taking *taking, const char *name)
{
    struct profile *profile = taking->profile;
    const char *parameters = taking->describer.program->parameters;
    const struct profile_zone zone = {
        arena_format(taking->describer.arena, "%s%s%s", basename(name), *parameters ? ": " : "", parameters), ""};
    const struct profile_span span = {0, profile->cut_at,
                                      profile_lane(profile, (struct profile_lane){.risc = PROFILE_HOST}),
                                      profile_zone(profile, zone), SPAN_PROGRAM};
    arrput(profile->spans, span);
}

void profile_take(const struct describer *describer, const struct noc_schedule *schedule, const char *name,
                  struct profile *profile)
{
    struct arena arena = {0};
    const size_t kernels = describer->program->kernel_count;
    struct taking taking = {*describer, .profile = profile, .zones = arena_new(&arena, kernels, sizeof(void *))};
    struct noc_roles roles;
    taking.describer.arena = &arena;
    noc_roles_init(&roles, describer->trial->setup, false);
    for (size_t i = 0; i < arrlenu(schedule->roles); i++) {
        noc_roles_raise(&roles, schedule->roles[i].word, schedule->roles[i].role);
    }
    for (size_t i = 0; i < kernels; i++) {
        const struct kernel_recipe *recipe = describer->images[i]->recipe;
        taking.zones[i] = zones_named(recipe->messages, strchr(recipe->include, '/') + 1, &arena);
    }
    for (unsigned tries = 1, done = false; !done; tries++) {
        taking.describer.trial = taking.trial = noc_trial_new(describer->trial->setup, &roles);
        taking.describer.trace = &taking.trial->system->network.trace;
        taking.launched = 0;
        profile_free(profile);
        *profile = (struct profile){0};
        done = replay(&taking, schedule) || tries == REPLAYS_MAX;
        if (done) {
            spans_add(&taking.describer, taking.trial->system, profile);
        }
        noc_trial_free(taking.trial);
    }
    add_heading(&taking, name);
    for (size_t i = 0; i < kernels; i++) {
        warn_of_collisions(profile, taking.zones[i]);
        arrfree(taking.zones[i]);
    }
    noc_roles_free(&roles);
    arena_free(&arena);
}
