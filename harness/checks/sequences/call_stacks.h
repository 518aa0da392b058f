/* call_stacks.h: from a core's registers to the place in the sources that it has reached, through every caller. Each
 * call stack is looked up once. The table owns them, and they borrow their strings from the binaries. `struct
 * call_stacks call_stacks = {0}` is an empty one. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_CALL_STACKS_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_CALL_STACKS_H

#include <pthread.h>

#include "base/outcome.h"
#include "harness/debug/binary.h"
#include "oracles/hazards/violation.h"

struct call_stacks {
    struct call_stack **all; /* stb_ds array, in the order met */
    struct call_stack_slot {
        uint64_t key;
        struct call_stack_node *node;
    } * slots; /* open addressing: a look-up comes with every push */
    size_t slot_count;
    struct {
        uint64_t key;
        uint32_t value;
    } * site_ids;
    pthread_mutex_t site_lock;
    struct call_stacks *numbering; /* if set, that table numbers the sites, so that several host threads agree */
    struct call_stack_node *latest[THREAD_COUNT];
    struct arena arena, nodes;
};

/* The image must have frame pointers. With no `core`, the call stack stops at the function that holds `pc`. */
const struct call_stack *call_stacks_find(struct call_stacks *call_stacks, struct binary *binary, enum thread thread,
                                          uint32_t pc, const struct core_snapshot *core);
void call_stacks_free(struct call_stacks *call_stacks);

/* Whether the header holds only the means by which other functions write config. */
bool call_stacks_is_primitive(const char *file);

#endif
