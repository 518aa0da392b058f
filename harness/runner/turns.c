#include "harness/runner/turns.h"

void turns_take(struct turns *turns)
{
    pthread_mutex_lock(&turns->lock);
    for (const size_t ticket = turns->asked++; ticket >= turns->allowed;) {
        pthread_cond_wait(&turns->changed, &turns->lock);
    }
    pthread_mutex_unlock(&turns->lock);
}

void turns_leave(struct turns *turns)
{
    pthread_mutex_lock(&turns->lock);
    turns->allowed++;
    pthread_cond_broadcast(&turns->changed);
    pthread_mutex_unlock(&turns->lock);
}
