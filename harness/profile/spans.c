#include "harness/profile/spans.h"

#include "arch/noc/timing.h"

/* A wait that never ends is drawn for this share of the run beyond its last event. */
enum { SPANS_MAX = 200000, HANG_SHARE = 4 };

struct drawing {
    const struct namer *namer;
    struct noc_machine *machine;
    struct profile *profile;
    struct index_map zones; /* by site and object */
};

struct profile_lane spans_lane(const struct namer *namer, uint32_t core)
{
    static const char *const names[PROCESSOR_COUNT] = {"BRISC", "NCRISC", "TRISC_0", "TRISC_1", "TRISC_2"};
    const struct setup_core *cores = namer->trial->setup->cores;
    const struct noc_xy at = noc_worker_raw(namer->program->grid, 0, cores[core].worker);
    const bool is_queue = core >= PROGRAM_THREADS && cores[core - PROGRAM_THREADS].worker == cores[core].worker &&
                          cores[core - PROGRAM_THREADS].kernel == cores[core].kernel;
    return (struct profile_lane){0, at.x, at.y, names[namer->program->kernels[cores[core].kernel].processor], is_queue};
}

static uint32_t zone_at(const struct drawing *drawing, uint32_t event, const char *name)
{
    const struct place place = name_place(drawing->namer, event);
    return profile_zone(drawing->profile, (struct profile_zone){name, place.file ? place.file : "", place.line});
}

static void add_span(const struct drawing *drawing, uint32_t event, struct profile_span span)
{
    const struct noc_event *at = &drawing->namer->trace->events[event];
    struct profile_lane lane = spans_lane(drawing->namer, at->core);
    lane.transfers = lane.transfers || span.kind == SPAN_TRANSFER || noc_is_stage(at);
    span.lane = profile_lane(drawing->profile, lane);
    arrput(drawing->profile->spans, span);
}

static const char *describe(const struct namer *namer, const struct noc_event *event)
{
    if (event->kind == NOC_WAIT && event->span.size > 0) {
        return arena_format(namer->arena, "wait for %s", name_object(namer, event->span));
    }
    if (event->kind != NOC_ISSUE) {
        return "wait for the coprocessor";
    }
    const struct noc_transfer *transfer = &namer->trace->transfers[event->transfer];
    const struct noc_event *far = event + 1;
    while (far < event + transfer->stage_count && far->receiver == NOC_EVERY_RECEIVER) {
        far++;
    }
    const bool from = transfer->kind == NOC_READ || transfer->kind == NOC_UNPACK;
    return arena_format(namer->arena, "%s %s %s", name_transfer(namer, transfer), from ? "from" : "to",
                        name_object(namer, far->span));
}

/* Naming a place is slow, and a loop's events share theirs. */
static uint32_t usual_zone(struct drawing *drawing, uint32_t index)
{
    const struct noc_event *event = &drawing->namer->trace->events[index];
    const char *name = describe(drawing->namer, event);
    const uint64_t named = profile_zone(drawing->profile, (struct profile_zone){name, ""});
    const uint64_t key =
        named << 44 ^ (uint64_t)drawing->namer->trial->setup->cores[event->core].kernel << 32 ^ event->site;
    uint32_t zone = index_map_get(&drawing->zones, key);
    if (zone == INDEX_NONE) {
        zone = zone_at(drawing, index, name);
        index_map_put(&drawing->zones, key, zone);
    }
    return zone;
}

static void add_event(struct drawing *drawing, uint32_t index)
{
    const struct noc_trace *trace = drawing->namer->trace;
    const struct noc_event *event = &trace->events[index];
    const struct noc_moment moment = noc_timing_of(drawing->machine, index);
    if (event->kind == NOC_ISSUE) {
        uint64_t end = moment.cycle;
        for (uint32_t stage = 1; stage <= trace->transfers[event->transfer].stage_count; stage++) {
            const uint64_t cycle = noc_timing_of(drawing->machine, index + stage).cycle;
            end = cycle > end ? cycle : end;
        }
        add_span(drawing, index,
                 (struct profile_span){moment.cycle, end, .zone = usual_zone(drawing, index), SPAN_TRANSFER});
    } else if (moment.cycle > moment.ready && !spans_lane(drawing->namer, event->core).transfers) {
        add_span(drawing, index,
                 (struct profile_span){moment.ready, moment.cycle, .zone = usual_zone(drawing, index), SPAN_WAIT});
    }
}

static void add_hang(const struct drawing *drawing, const struct noc_stuck *stuck)
{
    const struct namer *namer = drawing->namer;
    const struct noc_event *wait = &namer->trace->events[stuck->event];
    const char *name = stuck->waits_for != NULL
                           ? arena_format(namer->arena, "DEADLOCK: waits for ever for %s", stuck->waits_for)
                           : arena_format(namer->arena, "DEADLOCK: waits for ever for %s, which holds %u",
                                          name_object(namer, wait->span), wait->value);
    add_span(drawing, stuck->event,
             (struct profile_span){noc_timing_of(drawing->machine, stuck->event).cycle, drawing->profile->cut_at,
                                   .zone = zone_at(drawing, stuck->event, name), SPAN_FAULT});
}

static void add_party(const struct drawing *drawing, const struct noc_trouble *trouble, uint32_t event)
{
    const struct namer *namer = drawing->namer;
    if (event != INDEX_NONE && trouble->rule != NULL && namer->trace->events[event].kind != NOC_HOST) {
        const uint64_t cycle = noc_timing_of(drawing->machine, event).cycle;
        const char *name =
            arena_format(namer->arena, "%s: %s", verdict_name(trouble->verdict), name_action(namer, event));
        add_span(drawing, event,
                 (struct profile_span){cycle, cycle, .zone = zone_at(drawing, event, name), SPAN_FAULT});
    }
}

void spans_add(const struct namer *namer, struct noc_machine *machine, struct profile *profile)
{
    struct drawing drawing = {namer, machine, profile};
    const struct noc_trial *trial = namer->trial;
    profile->cut_at = noc_timing_latest(machine);
    profile->cut_at += arrlenu(trial->stuck) > 0 ? profile->cut_at / HANG_SHARE : 0;
    for (uint32_t index = 0; index < arrlenu(namer->trace->events); index++) {
        if (arrlenu(profile->spans) == SPANS_MAX) {
            arrput(profile->warnings, "the timeline shows only a program's first 200,000 waits and transfers");
            break;
        }
        if (namer->trace->events[index].kind < NOC_HOST) {
            add_event(&drawing, index);
        }
    }
    for (size_t i = 0; i < arrlenu(trial->stuck); i++) {
        add_hang(&drawing, &trial->stuck[i]);
    }
    for (size_t i = 0; i < arrlenu(trial->troubles); i++) {
        add_party(&drawing, &trial->troubles[i], trial->troubles[i].event);
        add_party(&drawing, &trial->troubles[i], trial->troubles[i].other);
    }
    index_map_free(&drawing.zones);
}
