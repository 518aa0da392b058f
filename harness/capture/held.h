/* held.h: findings that wait for their op to return. An op of several launches passes temporaries from one to the next,
 * and those may have elements that nothing writes and nothing needs, such as the channels that a convolution rounds up.
 * So unwritten data in a launch's output stands as a finding only if the script gets such data back from the op.
 * `struct held held = {0}` has none. The findings' strings stay with their tasks. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_HELD_H
#define LLKFUZZ_HARNESS_CAPTURE_HELD_H

#include "harness/checks/noc_sync/task.h"

struct held {
    struct held_finding {
        size_t task;
        struct finding finding;
    } * findings; /* stb_ds array */
};

/* Takes such findings out of the last of the tasks, which are an stb_ds array. */
void held_take(struct held *held, struct noc_task *tasks);
/* Gives back those of the tasks from `first` on, and drops the rest. True if it gave back any. */
bool held_settle(struct held *held, struct noc_task *tasks, size_t first);
void held_free(struct held *held);

#endif
