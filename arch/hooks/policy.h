/* policy.h: how a check makes a system (arch/system.h) run in an order of the check's choosing: which core moves next,
 * and when each stage of a NoC transfer (its read, its landing, its acknowledgement) comes about. A system needs no
 * policy, and `{0}` is none. Cores are named by their place in the topology, and stages by their event in the trace. */
#ifndef LLKFUZZ_ARCH_HOOKS_POLICY_H
#define LLKFUZZ_ARCH_HOOKS_POLICY_H

#include "base/noc_trace.h"

struct system_policy {
    void *context;
    bool steps_over_traps; /* a core goes on after an `ebreak`, which shows the asserts behind it */
    bool skips_values;     /* the coprocessors compute no values, which is several times quicker */
    uint32_t slice_steps;  /* the instructions after which a core gives way to the others; 0 for the default */
    /* Asked after each round, or with `is_signal` each turn; false makes system_run return. `ends_busy_round` says that
     * this turn was the last of a round in which some core was still working when its slice ended. May be NULL. */
    bool (*goes_on)(void *context, bool ends_busy_round);

    /* The order inside a tile. If there is a `choose`, a RISC's turn ends at its next push or access outside its own
     * RAM, a queue's after one instruction, and no misuse is put off. Bit `kind` of `ready` stands for the tile's core
     * of that `enum core_kind`, which may prove to be blocked. It returns one of those kinds. */
    uint32_t (*choose)(void *context, uint32_t ready);
    bool releases_wait; /* while anything else can move, the matrix unit releases only a source bank that it owns */

    /* The order between cores: all of these, or none. They need an observer that keeps a trace. A signal is a word that
     * cores wait on or change atomically. A core stops in front of each access to one, and of each request to the NoC.
     * The system then neither finds polling loops on memory nor wakes their cores: the policy does (system_wake). Cores
     * take their turns in the order in which they were woken. */
    bool (*is_signal)(void *context, uint32_t core, noc_word word, bool loading);
    /* The first signal in the span, which lands apart from the rest of its packet; false if there is none. */
    bool (*find_signal)(void *context, struct noc_span span, uint32_t *address);
    /* A core is about to apply an atomic to a word of its own L1, and `fetches` if it uses the old value. */
    void (*applies)(void *context, noc_word word, bool fetches);
    /* Whether a core that has stopped may go on now. If not, it stays there until it is woken, or until system_pass. */
    bool (*lets_pass)(void *context, uint32_t core);
    /* Whether a stage of a transfer that has become possible is left for noc_network_perform. */
    bool (*holds_stage)(void *context, uint32_t stage);
    /* Whether one event comes before another in all the orders that this run stands for. */
    bool (*precedes)(void *context, uint32_t first, uint32_t second);
};

#endif
