/* suite.h: runs the tree's own LLK test suite, unmodified, with the model as its simulator and the checks on. It sets
 * up the Python, the compiler and a staging copy, starts pytest with plugin.py, and adds what that tells to the report.
 */
#ifndef LLKFUZZ_HARNESS_SUITE_SUITE_H
#define LLKFUZZ_HARNESS_SUITE_SUITE_H

#include "harness/session/session.h"

struct suite_request {
    const char *python;           /* NULL for one of llkfuzz's own */
    unsigned sample;              /* how many cases of each file; 0 for all */
    const char *const *arguments; /* for pytest, ended by NULL; may be NULL */
    const char *simulator;        /* another libttsim.so to run on, with no checks; or NULL */
    bool records_l1;              /* each case's line in the list of cases has hashes of what it left in L1 */
};

/* Adds one row, and the file suite.ARCH.jsonl with a line for each case. pytest's output goes to pytest.ARCH.log. */
bool suite_run(struct session *session, enum chip chip, const struct suite_request *request, struct error *error);

#endif
