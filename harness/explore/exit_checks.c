#include "harness/explore/exit_checks.h"

#include "arch/noc/coprocessor.h"
#include "arch/quasar/dm_core.h"
#include "harness/explore/oracle_hooks.h"
#include "oracles/noc/quasar.h"

/* The kernels that answer for a transfer are its issuer and, in the dynamic NoC mode, both data-movement cores. */
enum { EXITS_MAX = 3, EXPECTED_TRIES = 8 };

void exit_checks_note_stop(struct noc_trial *trial, uint32_t index)
{
    const struct noc_core *core = &trial->machine.cores[index];
    const struct noc_fault *fault = &core->fault;
    if (core->stop == NOC_BLOCKED ||
        (core->stop == NOC_AT_END && (!trial->in_kernels || trial->cores[index].exit != INDEX_NONE))) {
        return;
    }
    const uint32_t event = noc_core_event(&trial->machine, index, NOC_EXIT, (struct noc_span){core->worker});
    trial->cores[index].exit = event;
    trial->over |= core->stop != NOC_AT_END;
    if (core->stop == NOC_AT_ASSERT) {
        oracle_hooks_add_violation(trial, noc_assert_violation(event, (struct noc_span){core->worker}));
    } else if (core->stop == NOC_AT_FAULT && fault->astray && trial->setup->checks_contents) {
        oracle_hooks_add_violation(trial, noc_astray_violation(event, (struct noc_span){core->worker}));
    } else if (core->stop == NOC_AT_FAULT) {
        oracle_hooks_add_violation(trial, (struct noc_violation){fault->hangs ? VERDICT_DEADLOCK : VERDICT_CORRUPTION,
                                                                 fault->rule, fault->what, fault->fix, event,
                                                                 fault->other, INDEX_NONE, fault->span});
    }
}

void exit_checks_judge_exits(struct noc_trial *trial)
{
    const struct noc_machine *machine = &trial->machine;
    const struct noc_trace *trace = &machine->network.trace;
    for (uint32_t transfer = trial->first_transfer; transfer < arrlenu(trace->transfers); transfer++) {
        if (noc_is_local(&trace->transfers[transfer])) {
            continue;
        }
        const uint32_t issue = trace->transfers[transfer].issue, issuer = trace->events[issue].core;
        const uint32_t worker = machine->cores[issuer].worker, noc = trace->transfers[transfer].noc;
        uint32_t exits[EXITS_MAX], count = 0;
        for (uint32_t core = trial->first_core[worker];
             core < machine->core_count && machine->cores[core].worker == worker && count < COUNT_OF(exits); core++) {
            if (core == issuer || (trial->setup->dynamic_noc && machine->cores[core].coprocessor == NULL)) {
                exits[count++] = trial->cores[core].exit;
            }
        }
        struct noc_violation violation;
        if (machine->interfaces[worker][noc].open_link == issue) {
            oracle_hooks_add_violation(trial, noc_open_link_violation(issue, noc_link_span(worker, noc)));
            trial->over = true;
        } else if (noc_miscount_violation(trace, transfer, &violation) ||
                   noc_exit_violation(&trial->order, transfer, exits, count, trial->setup->dynamic_noc, &violation)) {
            oracle_hooks_add_violation(trial, violation);
        }
    }
    for (uint32_t core = 0; core < machine->core_count; core++) {
        if (machine->cores[core].dm_core != NULL && dm_core_has_id_set(machine->cores[core].dm_core)) {
            oracle_hooks_add_violation(trial, noc_id_left_set_violation(trace, trial->cores[core].exit));
        }
    }
    trial->judged_exits = true;
}

void exit_checks_judge_contents(struct noc_trial *trial)
{
    struct noc_violation violation;
    trial->over = true;
    if (noc_contents_end(&trial->contents, &trial->machine.network.trace, trial->cores[0].exit, &violation)) {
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
            noc_look_ahead(&trial->machine, core, value, &trial->analysis);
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
    stuck->expected &= noc_visible_bits((uint32_t)trial->machine.cores[core].word);
}

void exit_checks_judge_deadlock(struct noc_trial *trial)
{
    trial->over = true;
    for (uint32_t core = 0; core < trial->machine.core_count; core++) {
        const noc_word word = trial->machine.cores[core].word;
        if (trial->machine.cores[core].stop == NOC_AT_LOAD) {
            struct noc_stuck stuck = {noc_core_event(&trial->machine, core, NOC_WAIT, noc_word_span(word)),
                                      trial->cores[core].stale};
            trial->machine.network.trace.events[stuck.event].value =
                oracle_hooks_polled_value(trial, core) & noc_visible_bits((uint32_t)word);
            find_expected(trial, core, &stuck);
            arrput(trial->stuck, stuck);
        } else if (trial->machine.cores[core].stop == NOC_BLOCKED && noc_coprocessor_waits_for(&trial->machine, core)) {
            const struct noc_span nothing = {trial->machine.cores[core].worker};
            struct noc_stuck stuck = {noc_core_event(&trial->machine, core, NOC_WAIT, nothing),
                                      .waits_for = noc_coprocessor_waits_for(&trial->machine, core),
                                      .follows = noc_coprocessor_waits_outside(&trial->machine, core)};
            stuck.awaited = noc_coprocessor_awaited(&trial->machine, core, &stuck.is_passed_over);
            arrput(trial->stuck, stuck);
        }
    }
    oracle_hooks_add_violation(trial, noc_deadlock_violation(&trial->signals, trial->stuck));
}
