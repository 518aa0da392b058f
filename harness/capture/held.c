#include "harness/capture/held.h"

/* In a launch, no other rule has this verdict. */
#define HELD_VERDICT VERDICT_WRONG_RESULT

void held_take(struct held *held, struct noc_task *tasks)
{
    struct noc_task *task = &arrlast(tasks);
    for (size_t i = 0; i < arrlenu(task->part.findings);) {
        if (task->part.findings[i].verdict == HELD_VERDICT) {
            arrput(held->findings, ((struct held_finding){arrlenu(tasks) - 1, task->part.findings[i]}));
            arrdel(task->part.findings, i);
            arrdel(task->origins, i);
        } else {
            i++;
        }
    }
    task->verdicts &= ~(1U << HELD_VERDICT);
}

bool held_settle(struct held *held, struct noc_task *tasks, size_t first)
{
    bool any = false;
    for (const struct held_finding *at = held->findings; at < held->findings + arrlen(held->findings); at++) {
        if (at->task >= first) {
            arrput(tasks[at->task].part.findings, at->finding);
            arrput(tasks[at->task].origins, (struct finding_origin){0});
            tasks[at->task].verdicts |= 1U << HELD_VERDICT;
            any = true;
        }
    }
    ARRAY_CLEAR(held->findings);
    return any;
}

void held_free(struct held *held)
{
    arrfree(held->findings);
}
