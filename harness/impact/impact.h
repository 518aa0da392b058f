/* impact.h: which drivers an edit can affect, told by reading the sources, so that the others need not be built.
 *
 * A driver is affected if it may include a file that changed outside its functions' bodies, or may come to an edited
 * function by the names that each function and macro mentions. Every doubt counts as "may". An impact borrows the tree
 * and the paths, and belongs to one host thread at a time. */
#ifndef LLKFUZZ_HARNESS_IMPACT_IMPACT_H
#define LLKFUZZ_HARNESS_IMPACT_IMPACT_H

#include "harness/source/outline.h"
#include "harness/tree/changes.h"

struct impact_question {
    const char *driver; /* relative to generators/kernels/, or absolute */
    enum view view;
    const char *source; /* in place of a driver, for one that is generated: its text. May be NULL */
};

struct impact;

struct impact *impact_new(const struct changes *changes);
void impact_free(struct impact *impact);

bool impact_affects(struct impact *impact, enum chip chip, struct impact_question question);
/* Whether the function at this place was edited, or its file was in a way that may change any function. */
bool impact_has_edited(const struct impact *impact, struct place function);

#endif
