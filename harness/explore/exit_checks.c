#include "harness/explore/exit_checks.h"

#include "arch/quasar/dm_core.h"
#include "harness/explore/compute_trace.h"
#include "harness/explore/oracle_hooks.h"
#include "oracles/noc/quasar.h"
#include "oracles/noc/remedies.h"

/* The kernels that answer for a transfer are its issuer and, in the dynamic NoC mode, both data-movement cores. */
enum { EXITS_MAX = 3, EXPECTED_TRIES = 8 };

void exit_checks_note_stop(void *context, uint32_t index)
{
    struct noc_trial *trial = context;
    struct core *core = &trial->system->cores[index];
    const struct fault *fault = &core->fault;
    if (core->stop == CORE_AT_END && (!trial->in_kernels || trial->cores[index].exit != INDEX_NONE)) {
        return;
    }
    const uint32_t event = core_event(core, NOC_EXIT, (struct noc_span){core->worker});
    trial->cores[index].exit = event;
    trial->over |= core->stop != CORE_AT_END;
    if (core->stop == CORE_AT_TRAP) {
        oracle_hooks_add_violation(trial, noc_assert_violation(event, (struct noc_span){core->worker}));
    } else if (core->stop == CORE_AT_FAULT && fault->astray && trial->setup->checks_contents) {
        oracle_hooks_add_violation(trial, noc_astray_violation(event, (struct noc_span){core->worker}));
    } else if (core->stop == CORE_AT_FAULT) {
        oracle_hooks_add_violation(trial, noc_fault_violation(fault, oracle_hooks_fault_setting(trial), false, event));
    }
}

void exit_checks_judge_exits(struct noc_trial *trial)
{
    const struct system *system = trial->system;
    const struct noc_trace *trace = &system->network.trace;
    for (uint32_t transfer = trial->first_transfer; transfer < arrlenu(trace->transfers); transfer++) {
        if (noc_is_local(&trace->transfers[transfer])) {
            continue;
        }
        const uint32_t issue = trace->transfers[transfer].issue, issuer = trace->events[issue].core;
        const struct tile *tile = system->cores[issuer].tile;
        const uint32_t noc = trace->transfers[transfer].noc;
        uint32_t exits[EXITS_MAX], count = 0;
        for (const struct core *core = tile->cores; core < tile->cores + tile->core_count && count < COUNT_OF(exits);
             core++) {
            if (core->index == issuer || (trial->setup->dynamic_noc && !core_computes(core))) {
                exits[count++] = trial->cores[core->index].exit;
            }
        }
        struct noc_violation violation;
        if (tile->nius[noc].open_link == issue) {
            oracle_hooks_add_violation(trial, noc_open_link_violation(issue, niu_link_span(tile->worker, noc)));
            trial->over = true;
        } else if (noc_miscount_violation(trace, transfer, &violation) ||
                   noc_exit_violation(&trial->order, transfer, exits, count, trial->setup->dynamic_noc, &violation)) {
            oracle_hooks_add_violation(trial, violation);
        }
    }
    for (uint32_t core = 0; core < system->core_count; core++) {
        if (system->cores[core].dm_core != NULL && dm_core_has_id_set(system->cores[core].dm_core)) {
            oracle_hooks_add_violation(trial, noc_id_left_set_violation(trace, trial->cores[core].exit));
        }
    }
    trial->judged_exits = true;
}

void exit_checks_judge_contents(struct noc_trial *trial)
{
    struct noc_violation violation;
    trial->over = true;
    if (noc_contents_end(&trial->contents, &trial->system->network.trace, trial->cores[0].exit, &violation)) {
        oracle_hooks_add_violation(trial, violation);
    }
}

/* Looks on both sides of the value held for the nearest that would end the wait. Counts rise and wrap, so a range of
 * values below is only taken if there is none in reach above. */
static void find_expected(struct noc_trial *trial, uint32_t core, struct noc_stuck *stuck)
{
    const uint32_t held = oracle_hooks_polled_value(trial, core);
    uint32_t nearest = UINT32_MAX;
    for (int upward = 1; upward >= 0; upward--) {
        uint32_t value = held;
        for (int i = 0; i < EXPECTED_TRIES; i++) {
            noc_look_ahead(&trial->system->cores[core], value, &trial->analysis);
            if (trial->analysis.outcome == NOC_PASSES) {
                const uint32_t distance = upward ? value - held : held - value;
                const bool is_exact = trial->analysis.least == 0 && trial->analysis.most == 0;
                if (distance < nearest && (upward || value < held) && (is_exact || nearest > INT32_MAX)) {
                    nearest = distance;
                    *stuck = (struct noc_stuck){stuck->event, stuck->stale, true, trial->analysis.most > 0, value};
                }
                break;
            }
            value += (uint32_t)(upward ? trial->analysis.most + 1 : trial->analysis.least - 1);
        }
    }
    stuck->expected &= noc_visible_bits((uint32_t)trial->system->cores[core].word);
}

void exit_checks_judge_deadlock(struct noc_trial *trial)
{
    trial->over = true;
    for (struct core *core = trial->system->cores; core < trial->system->cores + trial->system->core_count; core++) {
        if (core->stop == CORE_AT_LOAD) {
            struct noc_stuck stuck = {core_event(core, NOC_WAIT, noc_word_span(core->word)),
                                      trial->cores[core->index].stale};
            trial->system->network.trace.events[stuck.event].value =
                oracle_hooks_polled_value(trial, core->index) & noc_visible_bits((uint32_t)core->word);
            find_expected(trial, core->index, &stuck);
            arrput(trial->stuck, stuck);
        } else if (core->stop == CORE_BLOCKED && core_waits_for(core) != NULL) {
            struct noc_stuck stuck = {core_event(core, NOC_WAIT, (struct noc_span){core->worker}),
                                      .waits_for = core_waits_for(core), .follows = tile_awaits_signal(core->tile)};
            stuck.awaited = compute_trace_awaited(oracle_hooks_compute_trace(trial, core), core, &stuck.is_passed_over);
            arrput(trial->stuck, stuck);
        }
    }
    oracle_hooks_add_violation(trial, noc_deadlock_violation(&trial->signals, trial->stuck));
}
