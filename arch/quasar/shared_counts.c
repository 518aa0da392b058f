/* N-Q-12: the data-movement cores of a worker share their counts. A barrier is then certain to wait for another
 * data-movement core's transfer only if that was issued before it in every schedule; any other delays it at most. So
 * each data-movement core has counts of its own, which need no search, and its barriers follow the earlier transfers of
 * the others besides. */
#include <string.h>

#include "arch/noc/lookahead.h"
#include "arch/quasar/overlay.h"
#include "base/memory.h"

static uint32_t index_of(uint32_t count)
{
    return (count - NOC_DM_CORE_COUNT(0, 0)) / 4 % NOC_DM_CORE_COUNTS;
}

void counts_note_transfers(struct noc_machine *machine, uint32_t first)
{
    const struct noc_trace *trace = &machine->network.trace;
    struct dm_core *dm_core = machine->cores[machine->running].dm_core;
    for (size_t i = first; i < arrlenu(trace->transfers); i++) {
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
static void list_earlier(struct noc_machine *machine, uint32_t index, uint32_t followed[NOC_HARTS], uint32_t **stages)
{
    const struct noc_core *core = &machine->cores[index], *other = core;
    const struct noc_trace *trace = &machine->network.trace;
    const struct noc_listener *listener = &machine->network.listener;
    while (other > machine->cores && other[-1].worker == core->worker) {
        other--;
    }
    for (; other < machine->cores + machine->core_count && other->worker == core->worker; other++) {
        const uint32_t *theirs = other->dm_core->stages[index_of((uint32_t)core->word)];
        uint32_t *next = &followed[other->dm_core->hart];
        for (; other != core && *next < arrlenu(theirs); ++*next) {
            const uint32_t issue = trace->transfers[trace->events[theirs[*next]].transfer].issue;
            if (!listener->precedes(listener->context, issue, core->latest_event)) {
                break;
            }
            arrput(*stages, theirs[*next]);
        }
    }
}

/* The same, as a new stb_ds array, unless the load in front of the core is no wait for zero. */
static uint32_t *awaited_stages(struct noc_machine *machine, uint32_t index, uint32_t followed[NOC_HARTS])
{
    const struct noc_core *core = &machine->cores[index];
    uint32_t *stages = NULL;
    struct poll_analysis analysis;
    if (machine->network.strict || !noc_is_dm_core_count((uint32_t)core->word) || core->latest_event == INDEX_NONE) {
        return NULL;
    }
    memcpy(followed, core->dm_core->followed[index_of((uint32_t)core->word)], NOC_HARTS * sizeof *followed);
    list_earlier(machine, index, followed, &stages);
    if (stages != NULL && (noc_look_ahead(machine, index, 1, &analysis), analysis.outcome != NOC_SPINS)) {
        arrfree(stages);
    }
    return stages;
}

bool dm_core_is_held(struct noc_machine *machine, uint32_t core)
{
    uint32_t followed[NOC_HARTS];
    uint32_t *stages = awaited_stages(machine, core, followed);
    bool held = false;
    for (size_t i = 0; i < arrlenu(stages); i++) {
        held |= machine->network.trace.events[stages[i]].time == 0;
    }
    arrfree(stages);
    return held;
}

enum bus_reply counts_load(struct noc_machine *machine, uint32_t count, uint32_t *value)
{
    struct noc_core *core = &machine->cores[machine->running];
    uint32_t followed[NOC_HARTS];
    uint32_t *stages = core->permitted ? awaited_stages(machine, machine->running, followed) : NULL;
    const enum bus_reply reply = noc_core_load_word(machine, count, 4, value);
    for (size_t i = 0; i < arrlenu(stages); i++) {
        machine->listener.follows(machine->network.listener.context, core->latest_event, stages[i]);
    }
    if (stages != NULL) {
        memcpy(core->dm_core->followed[index_of(count)], followed, sizeof followed);
    }
    arrfree(stages);
    return reply;
}
