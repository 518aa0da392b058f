/* sequence_list.h: sequences that are to be run, each with its orders of the threads, kept without the room that a
 * struct sequence has for further steps. `struct sequence_list list = {0}` is empty. Host threads may use different
 * positions at once. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_SEQUENCE_LIST_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_SEQUENCE_LIST_H

#include "generators/sequence.h"

struct sequence_list {
    struct listed_sequence {
        struct op_step *steps;
        unsigned count, orders;
    } * items; /* stb_ds array */
    struct arena arena;
};

void sequence_list_add(struct sequence_list *list, const struct sequence *sequence, unsigned orders);
void sequence_list_get(const struct sequence_list *list, size_t position, struct sequence *sequence);
/* Keeps the boundaries that a run has changed. */
void sequence_list_set(const struct sequence_list *list, size_t position, const struct sequence *sequence);
void sequence_list_free(struct sequence_list *list);

#endif
