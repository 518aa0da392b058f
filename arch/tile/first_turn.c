#include "arch/tile/first_turn.h"

#include "arch/tile/tile.h"
#include "base/memory.h"

static void intersect(struct poll_analysis *analysis, const struct poll_analysis *other)
{
    analysis->least = other->least > analysis->least ? other->least : analysis->least;
    analysis->most = other->most < analysis->most ? other->most : analysis->most;
}

/* Whether the first turn and a later one end in the same state. Narrows the analysis to the values that do likewise. */
static bool turns_agree(struct core *core, uint32_t value, struct poll_analysis *analysis)
{
    struct poll_analysis turn;
    const uint64_t first = noc_look_to_next_access(core, core->hart, value, &turn);
    intersect(analysis, &turn);
    const uint64_t later = noc_look_to_next_access(core, core->in_loop, value, &turn);
    intersect(analysis, &turn);
    return first == later;
}

/* A second wait on the word looks alike, but does not end as the first does. */
static bool is_first_turn(struct core *core, uint32_t value)
{
    struct poll_analysis loop;
    core->in_loop = core->in_loop ? core->in_loop : memory_new(1, sizeof *core->in_loop);
    hart_copy(core->in_loop, core->shared->spare);
    noc_look_ahead_from(core, core->in_loop, value, &loop);
    const uint32_t others[] = {value + (uint32_t)loop.most + 1, value + (uint32_t)loop.least - 1};
    if (loop.outcome != NOC_SPINS || !turns_agree(core, value, &loop)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        noc_look_ahead_from(core, core->in_loop, others[i], &loop);
        if (loop.outcome == NOC_PASSES && !loop.leads_to_loop) {
            return turns_agree(core, others[i], &loop);
        }
    }
    return false;
}

bool noc_look_ahead_as_loop(struct core *core, uint32_t value, struct poll_analysis *analysis)
{
    if (!core->is_at_first_turn) {
        noc_look_ahead(core, value, analysis);
        core->is_at_first_turn = analysis->leads_to_loop && is_first_turn(core, value);
        if (!core->is_at_first_turn) {
            return true;
        }
    }
    noc_look_ahead_from(core, core->in_loop, value, analysis);
    if (turns_agree(core, value, analysis)) {
        return true;
    }
    noc_look_ahead(core, value, analysis);
    return false;
}
