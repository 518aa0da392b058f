/* The mailboxes between a tile's RISCs. */
#include <string.h>

#include "arch/tensix/bus.h"

uint32_t mailbox_peer(const struct memory_map *map, uint32_t offset)
{
    const uint32_t index = offset / map->mailbox_stride_bytes;
    return index < map->first_thread_mailbox ? THREAD_COUNT : index - map->first_thread_mailbox;
}

static struct letter *oldest_letter(struct core *core, uint32_t sender)
{
    for (uint32_t i = 0; sender < THREAD_COUNT && i < core->tile->outboxes[sender].count; i++) {
        if (core->tile->outboxes[sender].letters[i].receiver == core->thread->id) {
            return &core->tile->outboxes[sender].letters[i];
        }
    }
    return NULL;
}

bool mailbox_has_letter(struct core *core, uint32_t sender)
{
    return oldest_letter(core, sender) != NULL;
}

enum bus_reply mailbox_receive(struct core *core, uint32_t sender, uint32_t *value)
{
    struct letter *letter = oldest_letter(core, sender);
    if (letter == NULL) {
        return bus_block(core, "a word in a mailbox");
    }
    struct outbox *outbox = &core->tile->outboxes[sender];
    *value = letter->value;
    memmove(letter, letter + 1, (size_t)(&outbox->letters[--outbox->count] - letter) * sizeof *letter);
    outbox->letters[outbox->count] = (struct letter){0};
    TENSIX_EMIT(&core->tile->tensix, EVENT_MAILBOX, .handover = {HANDOVER_TAKE, sender, *value});
    return bus_done_with_effect(core);
}

enum bus_reply mailbox_send(struct core *core, uint32_t receiver, uint32_t value)
{
    struct outbox *outbox = &core->tile->outboxes[core->thread->id];
    if (outbox->count == MAILBOX_DEPTH) {
        return bus_block(core, "room in a mailbox");
    }
    outbox->letters[outbox->count++] = (struct letter){receiver, value, core->access.pc};
    TENSIX_EMIT(&core->tile->tensix, EVENT_MAILBOX, .handover = {HANDOVER_GIVE, receiver, value});
    return bus_done_with_effect(core);
}
