#include "harness/fuzz/worker.h"

struct worker *worker_new(const struct fuzz_target *target, struct session *session, struct menu *menu,
                          struct error *error)
{
    struct worker *worker = memory_new(1, sizeof *worker);
    worker->target = target;
    worker->menu = menu;
    worker->state = target->open(session, &worker->feedback, menu, error);
    if (!worker->state) {
        worker_free(worker);
        return NULL;
    }
    return worker;
}

void worker_free(struct worker *worker)
{
    if (worker->state) {
        worker->target->close(worker->state);
    }
    feedback_free(&worker->feedback);
    report_free(&worker->news);
    free(worker);
}

enum chip worker_run(struct worker *worker, const uint8_t *bytes, size_t size, struct error *error)
{
    feedback_rewind(&worker->feedback, 0);
    const enum chip chip = worker->target->run(worker->state, bytes, size, &worker->news, error);
    if (chip != CHIP_COUNT) {
        worker->runs[chip]++;
    }
    return chip;
}

bool worker_has_news(const struct worker *worker)
{
    return worker->news.findings || worker->news.gaps;
}

void worker_forget(struct worker *worker)
{
    report_free(&worker->news);
    worker->news = (struct report){0};
}
