/* kernel.h: an LLK case as a kernel of plain library calls with literal arguments. The calls are not written by us:
 * they are read off the stack while the case's driver runs, so they follow whatever signatures the tree has. */
#ifndef LLKFUZZ_HARNESS_MINIMIZE_KERNEL_H
#define LLKFUZZ_HARNESS_MINIMIZE_KERNEL_H

#include "harness/session/session.h"

/* `root` is a case of single configurations, for one chip. Each op is written whole, one after another. */
bool kernel_write(struct session *session, const struct node *root, bool as_sequence, const char *comment,
                  struct text *text, struct error *error);

#endif
