/* The mailboxes between a tile's RISCs. */
#include "arch/tile/bus.h"

enum { MAILBOX_STATUS = 4 };

const char word_from_brisc[] = "a word in its mailbox from the BRISC";

static struct letter *oldest_letter(struct core *core, uint32_t sender)
{
    for (uint32_t i = 0; i < core->tile->outboxes[sender].count; i++) {
        if (core->tile->outboxes[sender].letters[i].receiver == core->thread->id) {
            return &core->tile->outboxes[sender].letters[i];
        }
    }
    return NULL;
}

/* Whether the BRISC has sent yet depends on the schedule, and a search does not try both answers. */
static bool peek(struct core *core, uint32_t at, uint32_t *value)
{
    *value = oldest_letter(core, at / MAILBOX_BYTES) != NULL;
    return at % MAILBOX_BYTES == MAILBOX_STATUS && !(at / MAILBOX_BYTES == BRISC_MAILBOX && core_is_traced(core));
}

static enum bus_reply load(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    const uint32_t sender = at / MAILBOX_BYTES;
    if (at % MAILBOX_BYTES >= MAILBOX_STATUS) {
        return bus_load_peeked(core, at, size_bytes, value);
    }
    struct letter *letter = oldest_letter(core, sender);
    if (letter == NULL) {
        return bus_block(core, sender == BRISC_MAILBOX ? word_from_brisc : "a word in a mailbox");
    }
    const struct system_observer *observer = &core->shared->observer;
    if (sender == BRISC_MAILBOX && core_is_traced(core) && observer->follows != NULL) {
        observer->follows(observer->context, core_event(core, NOC_LOAD, (struct noc_span){core->worker}),
                          letter->event);
    }
    struct outbox *outbox = &core->tile->outboxes[sender];
    *value = letter->value;
    memmove(letter, letter + 1, (size_t)(&outbox->letters[--outbox->count] - letter) * sizeof *letter);
    outbox->letters[outbox->count] = (struct letter){0};
    TENSIX_EMIT(&core->tile->tensix, EVENT_MAILBOX, .handover = {HANDOVER_TAKE, sender, *value});
    return bus_done_with_effect(core);
}

static enum bus_reply store(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    struct tensix *tensix = bus_store_register(core, size_bytes);
    const uint32_t receiver = at / MAILBOX_BYTES;
    struct outbox *outbox = &core->tile->outboxes[core->thread->id];
    if (outbox->count == MAILBOX_DEPTH) {
        return bus_block(core, "room in a mailbox");
    }
    outbox->letters[outbox->count++] = (struct letter){receiver, (uint32_t)value, core->access.pc};
    TENSIX_EMIT(tensix, EVENT_MAILBOX, .handover = {HANDOVER_GIVE, receiver, (uint32_t)value});
    const enum bus_reply reply = bus_done_with_effect(core);
    /* A receiver that is waiting acts within a few cycles, so the sender gives way. */
    const struct core *other = receiver < THREAD_COUNT ? core->tile->by_kind[CORE_TRISC0 + receiver] : NULL;
    return other != NULL && other->stop == CORE_BLOCKED ? BUS_DONE_PAUSE : reply;
}

const struct device mailbox_device = {load, store, peek, .in_coprocessor = true};

/* Each word has one sender and one receiver, who waits for it, so there is no order for a search to choose. */
static enum bus_reply store_from_brisc(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    struct outbox *outbox = &core->tile->outboxes[BRISC_MAILBOX];
    const struct core *receiver = core->tile->by_kind[CORE_TRISC0 + at / MAILBOX_BYTES];
    if (receiver == NULL || size_bytes != 4) {
        return bus_unknown_register(core, true);
    }
    if (outbox->count == MAILBOX_DEPTH) {
        return bus_block(core, "room in a mailbox");
    }
    const uint32_t event = core_is_traced(core) ? core_event(core, NOC_LOAD, (struct noc_span){core->worker}) : 0;
    outbox->letters[outbox->count++] = (struct letter){at / MAILBOX_BYTES, (uint32_t)value, .event = event};
    if (core_stops_at_signals(core) && tile_has_computed(core->tile)) {
        tile_check_balance(core->tile);
    }
    return bus_done_with_effect(core);
}

const struct device brisc_mailbox_device = {.store = store_from_brisc};
