#include "harness/fuzz/worker.h"

struct worker *worker_new(const struct fuzz_target *target, struct session *session, struct mutation_table *mutations,
                          struct error *error)
{
    struct worker *worker = memory_new(1, sizeof *worker);
    worker->target = target;
    worker->mutations = mutations;
    worker->state = target->open(session, &worker->feedback, mutations, error);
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
    report_free(&worker->new_findings);
    free(worker);
}

enum chip worker_run(struct worker *worker, const uint8_t *bytes, size_t size, struct error *error)
{
    feedback_rewind(&worker->feedback, 0);
    const enum chip chip = worker->target->run(worker->state, bytes, size, &worker->new_findings, error);
    if (chip != CHIP_COUNT) {
        worker->runs[chip]++;
    }
    return chip;
}

bool worker_has_new_findings(const struct worker *worker)
{
    return worker->new_findings.findings || worker->new_findings.gaps;
}

void worker_forget(struct worker *worker)
{
    report_free(&worker->new_findings);
    worker->new_findings = (struct report){0};
}
