#include "arch/noc/first_turn.h"

#include "base/memory.h"

static void intersect(struct poll_analysis *analysis, const struct poll_analysis *other)
{
    analysis->least = other->least > analysis->least ? other->least : analysis->least;
    analysis->most = other->most < analysis->most ? other->most : analysis->most;
}

/* Whether the first turn and a later one end in the same state. Narrows the analysis to the values that do likewise. */
static bool turns_agree(struct noc_machine *machine, uint32_t index, uint32_t value, struct poll_analysis *analysis)
{
    const struct noc_core *core = &machine->cores[index];
    struct poll_analysis turn;
    const uint64_t first = noc_look_to_next_access(machine, index, core->hart, value, &turn);
    intersect(analysis, &turn);
    const uint64_t later = noc_look_to_next_access(machine, index, core->in_loop, value, &turn);
    intersect(analysis, &turn);
    return first == later;
}

/* A second wait on the word looks alike, but does not end as the first does. */
static bool is_first_turn(struct noc_machine *machine, uint32_t index, uint32_t value)
{
    struct noc_core *core = &machine->cores[index];
    struct poll_analysis loop;
    core->in_loop = core->in_loop ? core->in_loop : memory_new(1, sizeof *core->in_loop);
    hart_copy(core->in_loop, machine->spare);
    noc_look_ahead_from(machine, index, core->in_loop, value, &loop);
    const uint32_t others[] = {value + (uint32_t)loop.most + 1, value + (uint32_t)loop.least - 1};
    if (loop.outcome != NOC_SPINS || !turns_agree(machine, index, value, &loop)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        noc_look_ahead_from(machine, index, core->in_loop, others[i], &loop);
        if (loop.outcome == NOC_PASSES && !loop.leads_to_loop) {
            return turns_agree(machine, index, others[i], &loop);
        }
    }
    return false;
}

bool noc_look_ahead_as_loop(struct noc_machine *machine, uint32_t index, uint32_t value, struct poll_analysis *analysis)
{
    struct noc_core *core = &machine->cores[index];
    if (!core->is_at_first_turn) {
        noc_look_ahead(machine, index, value, analysis);
        core->is_at_first_turn = analysis->leads_to_loop && is_first_turn(machine, index, value);
        if (!core->is_at_first_turn) {
            return true;
        }
    }
    noc_look_ahead_from(machine, index, core->in_loop, value, analysis);
    if (turns_agree(machine, index, value, analysis)) {
        return true;
    }
    noc_look_ahead(machine, index, value, analysis);
    return false;
}
