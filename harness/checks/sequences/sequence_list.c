#include "harness/checks/sequences/sequence_list.h"

#include <string.h>

void sequence_list_add(struct sequence_list *list, const struct sequence *sequence, unsigned orders)
{
    struct op_step *steps = arena_copy(&list->arena, sequence->steps, sequence->count, sizeof *steps);
    arrput(list->items, ((struct listed_sequence){steps, sequence->count, orders}));
}

void sequence_list_get(const struct sequence_list *list, size_t position, struct sequence *sequence)
{
    *sequence = (struct sequence){list->items[position].count};
    memcpy(sequence->steps, list->items[position].steps, sequence->count * sizeof *sequence->steps);
}

void sequence_list_set(const struct sequence_list *list, size_t position, const struct sequence *sequence)
{
    memcpy(list->items[position].steps, sequence->steps, sequence->count * sizeof *sequence->steps);
}

void sequence_list_free(struct sequence_list *list)
{
    arrfree(list->items);
    arena_free(&list->arena);
}
