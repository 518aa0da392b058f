/* checked_card.h: a bare card on which Tenstorrent's LLK tests run with the checks on. It is told where each test
 * begins and ends, and which ELFs the host has loaded, and gives a report for each test. Every test starts with the
 * coprocessor reset, so that none depends on those before it. It lives in pytest's process (programs/library.c). */
#ifndef LLKFUZZ_HARNESS_SUITE_CHECKED_CARD_H
#define LLKFUZZ_HARNESS_SUITE_CHECKED_CARD_H

#include "harness/simulator/bare_card.h"
#include "harness/suite/kernel_watch.h"
#include "harness/suite/other_orders.h"

struct checked_card {
    struct bare_card *card;
    struct report report; /* of the present test */
    /* The rest is private. */
    struct kernel_watch *watch;
    struct other_orders orders;
    uint64_t seed;
    bool is_running; /* a kernel has started, and has not been judged */
    uint64_t writes_at_start, steps_at_start, writes_at_poll;
    uint32_t vain_polls;
};

/* Takes over the card's hooks. It borrows the card and the tree. */
void checked_card_init(struct checked_card *checked, struct bare_card *card, const struct tree *tree, bool strict);
void checked_card_free(struct checked_card *checked);

/* The seed picks the other orders of the threads. */
void checked_card_begin_test(struct checked_card *checked, uint64_t seed);
void checked_card_note_load(struct checked_card *checked, enum thread thread, const char *elf_path);
/* Ask at each turn of a wait for the kernel. True once it is sure not to end; the report then says why. */
bool checked_card_is_stuck(struct checked_card *checked);
/* Completes the report. */
void checked_card_end_test(struct checked_card *checked, bool has_failed);

#endif
