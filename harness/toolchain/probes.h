/* probes.h: the macros by which a driver asks what the tree has: TREE_HAS__<function>, and
 * TREE_HAS__<function>__WITH__<parameter>. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_PROBES_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_PROBES_H

#include "base/text.h"
#include "harness/tree/tree.h"

/* Adds a #define for each probe that holds, of those that the file at `driver` names, or a header that it includes by
 * a path from its own folder. */
void probes_define(struct tree *tree, enum chip chip, const char *driver, struct text *definitions);

#endif
