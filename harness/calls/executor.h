/* executor.h: a Python that makes op calls with llkfuzz as its card (executor.py). It is started when it is first asked
 * something, and again after it has crashed, and now and then so that its memory stays flat. It belongs to the host
 * thread that first asks. It has a report of its own, and changes nothing in the session. */
#ifndef LLKFUZZ_HARNESS_CALLS_EXECUTOR_H
#define LLKFUZZ_HARNESS_CALLS_EXECUTOR_H

#include <jansson.h>

#include "harness/calls/catalog.h"
#include "harness/simulator/card.h"

struct executor {
    struct session session; /* a shallow copy */
    const struct call_catalog *catalog;
    enum chip chip;
    bool is_hurried, audits; /* as in struct device, for the next order */
    const char *name;        /* of the call at hand, for gaps */
    struct card card;
    /* The rest is private. */
    bool is_running;
    unsigned work; /* since it was started */
    int link;
    struct sandbox sandbox;
    struct server server;
    struct arena arena;
};

/* The installation's command is the interpreter alone. The session and the installation are borrowed. */
struct executor *executor_new(const struct session *session, const struct call_catalog *catalog, enum chip chip,
                              unsigned jobs);
void executor_free(struct executor *executor);

/* Takes over the order. `*answer` is the caller's. If ttnn's host has crashed or has stopped answering, it has only
 * "crash", which says how. The card then holds the launches that the order made, until the next. */
bool executor_ask(struct executor *executor, json_t *order, json_t **answer, struct error *error);

#endif
