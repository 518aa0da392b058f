#include "harness/runner/pool.h"

#include <pthread.h>
#include <stdint.h>

#include "base/interrupt.h"
#include "base/memory.h"

struct pool {
    bool (*task)(void *context, size_t index, struct error *error);
    void *context;
    size_t count;
    pthread_mutex_t lock; /* guards the rest */
    size_t next, failed;
    struct error *error;
};

static void *work(void *argument)
{
    struct pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (pool->next < pool->count && pool->failed == SIZE_MAX && !interrupt_signal()) {
        size_t index = pool->next++;
        pthread_mutex_unlock(&pool->lock);
        struct error error = {0};
        bool ok = pool->task(pool->context, index, &error);
        pthread_mutex_lock(&pool->lock);
        if (!ok && index < pool->failed) {
            pool->failed = index;
            *pool->error = error;
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

bool pool_run(unsigned jobs, size_t count, bool (*task)(void *context, size_t index, struct error *error),
              void *context, struct error *error)
{
    struct pool pool = {task, context, count, PTHREAD_MUTEX_INITIALIZER, 0, SIZE_MAX, error};
    pthread_t *threads = NULL, thread;
    /* The caller is a worker too, so a system that refuses more threads only makes it slower. */
    for (size_t i = 1; i < jobs && i < count && pthread_create(&thread, NULL, work, &pool) == 0; i++) {
        arrput(threads, thread);
    }
    work(&pool);
    for (size_t i = 0; i < arrlenu(threads); i++) {
        pthread_join(threads[i], NULL);
    }
    arrfree(threads);
    if (interrupt_signal()) {
        return error_fail(error, NULL, NULL, "interrupted");
    }
    return pool.failed == SIZE_MAX;
}
