#include "harness/profile/spans.h"

#include "arch/noc/timing.h"

/* A wait that never ends is drawn for this share of the run beyond its last event. */
enum { SPANS_MAX = 200000, HANG_SHARE = 4 };

struct drawing {
    const struct describer *describer;
    struct system *system;
    struct profile *profile;
    struct index_map zones; /* by site and object */
};

struct profile_lane spans_lane(const struct describer *describer, uint32_t core)
{
    static const char *const names[PROCESSOR_COUNT] = {"BRISC", "NCRISC", "TRISC_0", "TRISC_1", "TRISC_2"};
    const struct setup_core *cores = describer->trial->setup->cores;
    const struct noc_xy at = noc_worker_raw(describer->program->grid, 0, cores[core].worker);
    const bool is_queue = core >= PROGRAM_THREADS && cores[core - PROGRAM_THREADS].worker == cores[core].worker &&
                          cores[core - PROGRAM_THREADS].kernel == cores[core].kernel;
    return (struct profile_lane){0, at.x, at.y, names[describer->program->kernels[cores[core].kernel].processor],
                                 is_queue};
}

static uint32_t zone_at(const struct drawing *drawing, uint32_t event, const char *name)
{
    const struct place place = describe_place(drawing->describer, event);
    return profile_zone(drawing->profile, (struct profile_zone){name, place.file ? place.file : "", place.line});
}

static void add_span(const struct drawing *drawing, uint32_t event, struct profile_span span)
{
    const struct noc_event *at = &drawing->describer->trace->events[event];
    struct profile_lane lane = spans_lane(drawing->describer, at->core);
    lane.transfers = lane.transfers || span.kind == SPAN_TRANSFER || noc_is_stage(at);
    span.lane = profile_lane(drawing->profile, lane);
    arrput(drawing->profile->spans, span);
}

static const char *describe(const struct describer *describer, const struct noc_event *event)
{
    if (event->kind == NOC_WAIT && event->span.size > 0) {
        return arena_format(describer->arena, "wait for %s", describe_object(describer, event->span));
    }
    if (event->kind != NOC_ISSUE) {
        return "wait for the coprocessor";
    }
    const struct noc_transfer *transfer = &describer->trace->transfers[event->transfer];
    const struct noc_event *far = event + 1;
    while (far < event + transfer->stage_count && far->receiver == NOC_EVERY_RECEIVER) {
        far++;
    }
    const bool from = transfer->kind == NOC_READ || transfer->kind == NOC_UNPACK;
    return arena_format(describer->arena, "%s %s %s", describe_transfer(describer, transfer), from ? "from" : "to",
                        describe_object(describer, far->span));
}

/* Naming a place is slow, and a loop's events share theirs. */
static uint32_t usual_zone(struct drawing *drawing, uint32_t index)
{
    const struct noc_event *event = &drawing->describer->trace->events[index];
    const char *name = describe(drawing->describer, event);
    const uint64_t named = profile_zone(drawing->profile, (struct profile_zone){name, ""});
    const uint64_t key =
        named << 44 ^ (uint64_t)drawing->describer->trial->setup->cores[event->core].kernel << 32 ^ event->site;
    uint32_t zone = index_map_get(&drawing->zones, key);
    if (zone == INDEX_NONE) {
        zone = zone_at(drawing, index, name);
        index_map_put(&drawing->zones, key, zone);
    }
    return zone;
}

static void add_event(struct drawing *drawing, uint32_t index)
{
    const struct noc_trace *trace = drawing->describer->trace;
    const struct noc_event *event = &trace->events[index];
    const struct noc_moment moment = noc_timing_of(&drawing->system->network, index);
    if (event->kind == NOC_ISSUE) {
        uint64_t end = moment.cycle;
        for (uint32_t stage = 1; stage <= trace->transfers[event->transfer].stage_count; stage++) {
            const uint64_t cycle = noc_timing_of(&drawing->system->network, index + stage).cycle;
            end = cycle > end ? cycle : end;
        }
        add_span(drawing, index,
                 (struct profile_span){moment.cycle, end, .zone = usual_zone(drawing, index), SPAN_TRANSFER});
    } else if (moment.cycle > moment.ready && !spans_lane(drawing->describer, event->core).transfers) {
        add_span(drawing, index,
                 (struct profile_span){moment.ready, moment.cycle, .zone = usual_zone(drawing, index), SPAN_WAIT});
    }
}

static void add_hang(const struct drawing *drawing, const struct noc_stuck *stuck)
{
    const struct describer *describer = drawing->describer;
    const struct noc_event *wait = &describer->trace->events[stuck->event];
    const char *name = stuck->waits_for != NULL
                           ? arena_format(describer->arena, "DEADLOCK: waits for ever for %s", stuck->waits_for)
                           : arena_format(describer->arena, "DEADLOCK: waits for ever for %s, which holds %u",
                                          describe_object(describer, wait->span), wait->value);
    add_span(drawing, stuck->event,
             (struct profile_span){noc_timing_of(&drawing->system->network, stuck->event).cycle,
                                   drawing->profile->cut_at, .zone = zone_at(drawing, stuck->event, name), SPAN_FAULT});
}

static void add_party(const struct drawing *drawing, const struct noc_violation *violation, uint32_t event)
{
    const struct describer *describer = drawing->describer;
    if (event != INDEX_NONE && violation->rule != NULL && describer->trace->events[event].kind != NOC_HOST) {
        const uint64_t cycle = noc_timing_of(&drawing->system->network, event).cycle;
        const char *name = arena_format(describer->arena, "%s: %s", verdict_name(violation->verdict),
                                        describe_action(describer, event));
        add_span(drawing, event,
                 (struct profile_span){cycle, cycle, .zone = zone_at(drawing, event, name), SPAN_FAULT});
    }
}

void spans_add(const struct describer *describer, struct system *system, struct profile *profile)
{
    struct drawing drawing = {describer, system, profile};
    const struct noc_trial *trial = describer->trial;
    profile->cut_at = noc_timing_latest(&system->network);
    profile->cut_at += arrlenu(trial->stuck) > 0 ? profile->cut_at / HANG_SHARE : 0;
    for (uint32_t index = 0; index < arrlenu(describer->trace->events); index++) {
        if (arrlenu(profile->spans) == SPANS_MAX) {
            arrput(profile->warnings, "the timeline shows only a program's first 200,000 waits and transfers");
            break;
        }
        if (describer->trace->events[index].kind < NOC_HOST) {
            add_event(&drawing, index);
        }
    }
    for (size_t i = 0; i < arrlenu(trial->stuck); i++) {
        add_hang(&drawing, &trial->stuck[i]);
    }
    for (size_t i = 0; i < arrlenu(trial->violations); i++) {
        add_party(&drawing, &trial->violations[i], trial->violations[i].event);
        add_party(&drawing, &trial->violations[i], trial->violations[i].other);
    }
    index_map_free(&drawing.zones);
}
