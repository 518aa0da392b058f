#include "harness/suite/checked_card.h"

#include <inttypes.h>

/* The host has looked this often without writing anything, and so is not going to help. */
enum { VAIN_POLLS_MAX = 4 };
#define KERNEL_STEPS_MAX (UINT64_C(1) << 31)

static void add_gap(struct checked_card *checked, const char *what, const char *why)
{
    report_add_gap(&checked->report, (struct report_gap){checked->card->pci.chip, CHECK_SUITE, what, why});
}

static void kernel_starts(void *context)
{
    struct checked_card *checked = context;
    struct bare_card *card = checked->card;
    other_orders_run(&checked->orders, card->system, checked->seed++);
    kernel_watch_start(checked->watch, card->tile);
    checked->is_running = true;
    checked->vain_polls = 0;
    checked->writes_at_start = card->writes;
    checked->steps_at_start = card->system->steps;
}

static void compare_orders(struct checked_card *checked)
{
    uint32_t address;
    for (struct other_order *order = checked->orders.orders; order < checked->orders.orders + OTHER_ORDER_COUNT;
         order++) {
        if (order->is_cut) {
            add_gap(checked, "a kernel", "in another order of its threads it was still running at the step bound");
        } else if (!bare_card_has_finished(order->system->tiles)) {
            kernel_watch_explain_stop(checked->watch, order->system->tiles, order->how);
        } else if (other_order_differs(order, checked->card->system, &address)) {
            kernel_watch_note_difference(checked->watch, address, order->how);
        }
    }
}

/* The other orders had no host, so they say nothing of a kernel that the host has talked to. */
static void rests(void *context)
{
    struct checked_card *checked = context;
    const struct bare_card *card = checked->card;
    if (!checked->is_running || !bare_card_has_finished(card->tile)) {
        return;
    }
    checked->is_running = false;
    kernel_watch_stop(checked->watch);
    if (card->writes == checked->writes_at_start && !bare_card_is_held(card->tile)) {
        compare_orders(checked);
    }
}

static void note_host_gap(void *context, const char *what, uint64_t address)
{
    char why[160];
    snprintf(why, sizeof why, "%s, at 0x%" PRIX64, what, address);
    add_gap(context, "the card", why);
}

static void note_fault(void *context, uint32_t core, const struct fault *fault)
{
    struct checked_card *checked = context;
    kernel_watch_fault(checked->watch, &checked->card->system->cores[core], fault);
}

void checked_card_init(struct checked_card *checked, struct bare_card *card, const struct tree *tree, bool strict)
{
    *checked = (struct checked_card){card};
    checked->watch = kernel_watch_new(tree, card->pci.chip, strict, &checked->report);
    bare_card_hook(card, (struct bare_card_hooks){checked, kernel_starts, rests, note_host_gap, {checked, note_fault}});
}

void checked_card_free(struct checked_card *checked)
{
    kernel_watch_free(checked->watch);
    other_orders_free(&checked->orders);
    report_free(&checked->report);
}

void checked_card_begin_test(struct checked_card *checked, uint64_t seed)
{
    report_free(&checked->report);
    checked->report = (struct report){0};
    checked->seed = seed;
    checked->card->flags_read = 0;
    bare_card_reset_compute(checked->card);
}

void checked_card_note_load(struct checked_card *checked, enum thread thread, const char *elf_path)
{
    struct error error;
    if (!kernel_watch_load(checked->watch, thread, elf_path, &error)) {
        add_gap(checked, basename(elf_path), error.cause);
    }
}

static void give_up(struct checked_card *checked)
{
    if (checked->card->is_still_at_work) {
        add_gap(checked, "a kernel", "it was still running at the step bound");
    } else {
        kernel_watch_explain_stop(checked->watch, checked->card->tile, NULL);
    }
    checked->is_running = false;
    kernel_watch_stop(checked->watch);
}

bool checked_card_is_stuck(struct checked_card *checked)
{
    const struct bare_card *card = checked->card;
    const bool has_time = card->is_still_at_work && card->system->steps - checked->steps_at_start < KERNEL_STEPS_MAX;
    checked->vain_polls = has_time || card->writes != checked->writes_at_poll ? 0 : checked->vain_polls + 1;
    checked->writes_at_poll = card->writes;
    if (checked->vain_polls >= VAIN_POLLS_MAX && checked->is_running) {
        give_up(checked);
    }
    return checked->vain_polls >= VAIN_POLLS_MAX;
}

void checked_card_end_test(struct checked_card *checked, bool has_failed)
{
    if (checked->is_running) {
        bare_card_run(checked->card);
    }
    if (checked->is_running && has_failed) {
        give_up(checked);
    }
    checked->is_running = false;
    kernel_watch_end_test(checked->watch);
    if (has_failed && (checked->card->flags_read & (UNKNOWN_SFPU | UNKNOWN_UNDESCRIBED))) {
        add_gap(checked, "a result", "it came through a mode whose values the model does not compute");
    }
}
