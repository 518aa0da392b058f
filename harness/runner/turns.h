/* turns.h: lets a few long tasks share fewer jobs evenly. Three equal tasks on two jobs then take the time of one and a
 * half, not of two. Each task has a host thread of its own, and runs only while it holds a turn; turns are given in the
 * order asked for. */
#ifndef LLKFUZZ_HARNESS_RUNNER_TURNS_H
#define LLKFUZZ_HARNESS_RUNNER_TURNS_H

#include <pthread.h>
#include <stddef.h>

struct turns {
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    size_t allowed, asked; /* counts of turns since the start */
};

#define TURNS_FOR(jobs)                                                                                                \
    {                                                                                                                  \
        PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, (jobs)                                                    \
    }

void turns_take(struct turns *turns);
void turns_leave(struct turns *turns);

/* Goes to the back of the queue, if there is one. */
static inline void turns_give_way(struct turns *turns)
{
    turns_leave(turns);
    turns_take(turns);
}

#endif
