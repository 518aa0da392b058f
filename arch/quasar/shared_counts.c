/* N-Q-12: the data-movement cores of a worker share their counts. A barrier is then certain to wait for another
 * data-movement core's transfer only if that was issued before it in every schedule; any other delays it at most. So
 * each data-movement core has counts of its own, which need no search, and its barriers follow the earlier transfers of
 * the others besides. */
#include <string.h>

#include "arch/quasar/overlay.h"
#include "arch/tile/lookahead.h"
#include "base/memory.h"

static uint32_t index_of(uint32_t count)
{
    return (count - NOC_DM_CORE_COUNT(0, 0)) / 4 % NOC_DM_CORE_COUNTS;
}

void counts_note_transfers(struct core *core, uint32_t first)
{
    const struct noc_trace *trace = &core->shared->network->trace;
    struct dm_core *dm_core = core->dm_core;
    for (size_t i = first; core_stops_at_signals(core) && i < arrlenu(trace->transfers); i++) {
        const struct noc_transfer *transfer = &trace->transfers[i];
        for (uint32_t stage = transfer->issue + 1; stage <= transfer->issue + transfer->stage_count; stage++) {
            const uint32_t count = noc_count_lowered(transfer, trace->events[stage].kind);
            if (count != 0) {
                arrput(dm_core->stages[index_of(count)], stage);
            }
        }
    }
}

/* Lists in `*stages` what the core's barrier has to wait for of the other data-movement cores'. `followed` is advanced
 * past those.
 */
static void list_earlier(struct core *core, uint32_t followed[NOC_HARTS], uint32_t **stages)
{
    const struct noc_trace *trace = &core->shared->network->trace;
    for (const struct core *other = core->tile->cores; other < core->tile->cores + core->tile->core_count; other++) {
        if (other == core || other->dm_core == NULL) {
            continue;
        }
        const uint32_t *theirs = other->dm_core->stages[index_of((uint32_t)core->word)];
        uint32_t *next = &followed[other->dm_core->hart];
        for (; *next < arrlenu(theirs); ++*next) {
            const uint32_t issue = trace->transfers[trace->events[theirs[*next]].transfer].issue;
            if (!noc_network_precedes(core->shared->network, issue, core->latest_event)) {
                break;
            }
            arrput(*stages, theirs[*next]);
        }
    }
}

/* The same, as a new stb_ds array, unless the load in front of the core is no wait for zero. */
static uint32_t *awaited_stages(struct core *core, uint32_t followed[NOC_HARTS])
{
    uint32_t *stages = NULL;
    struct poll_analysis analysis;
    if (core->shared->network->strict || !noc_is_dm_core_count((uint32_t)core->word) ||
        core->latest_event == INDEX_NONE) {
        return NULL;
    }
    memcpy(followed, core->dm_core->followed[index_of((uint32_t)core->word)], NOC_HARTS * sizeof *followed);
    list_earlier(core, followed, &stages);
    if (stages != NULL && (noc_look_ahead(core, 1, &analysis), analysis.outcome != NOC_SPINS)) {
        arrfree(stages);
    }
    return stages;
}

bool dm_core_is_held(struct core *core)
{
    uint32_t followed[NOC_HARTS];
    uint32_t *stages = awaited_stages(core, followed);
    bool held = false;
    for (size_t i = 0; i < arrlenu(stages); i++) {
        held |= core->shared->network->trace.events[stages[i]].time == 0;
    }
    arrfree(stages);
    return held;
}

enum bus_reply counts_load(struct core *core, uint32_t count, uint32_t *value)
{
    uint32_t followed[NOC_HARTS];
    uint32_t *stages = core->permitted ? awaited_stages(core, followed) : NULL;
    const enum bus_reply reply = bus_load_stored(core, count, 4, value);
    const struct system_observer *observer = &core->shared->observer;
    for (size_t i = 0; observer->follows != NULL && i < arrlenu(stages); i++) {
        observer->follows(observer->context, core->latest_event, stages[i]);
    }
    if (stages != NULL) {
        memcpy(core->dm_core->followed[index_of(count)], followed, sizeof followed);
    }
    arrfree(stages);
    return reply;
}
