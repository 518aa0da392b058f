/* catalog.h: the Python that op calls are made in, the ops of its ttnn, and their descriptions. Once it is open, a
 * catalog may be shared between host threads. It owns all that it holds. */
#ifndef LLKFUZZ_HARNESS_CALLS_CATALOG_H
#define LLKFUZZ_HARNESS_CALLS_CATALOG_H

#include "generators/calls/form.h"
#include "harness/session/session.h"
#include "harness/simulator/installation.h"

enum { CALL_CATALOG_OPS_MAX = 2048 };

struct call_catalog {
    struct installation installation;
    const char *bytecode; /* for Python's -X: the cache keeps it, so that the installation is not written to */
    struct descriptions descriptions;
    struct signature *signatures; /* stb_ds array */
    struct call_form *forms;      /* likewise, of the selected ops */
    const char **left_out;        /* by signature: why it has no form, "" if it has, and NULL if it is not selected */
    struct arena arena;
};

/* Whether the session has a Python, or its tree is a release for which one can be set up. */
bool call_catalog_has_python(const struct session *session);
/* Takes --python, or else sets up one with the tree's release. Close the catalog even if this fails. */
bool call_catalog_open(struct call_catalog *catalog, const struct session *session, struct error *error);
/* Takes the ops that --only names. Fails if none of them can be called. */
bool call_catalog_select(struct call_catalog *catalog, const struct session *session, struct error *error);
/* Draws each selected form a few times, so that a mistake in a description shows at once. */
bool call_catalog_try(const struct call_catalog *catalog, struct error *error);
void call_catalog_close(struct call_catalog *catalog);

#endif
