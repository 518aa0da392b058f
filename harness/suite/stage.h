/* stage.h: the private folder in which Tenstorrent's LLK tests run, since they write beside themselves. It is laid out
 * as the tree is. The tests are copied, the rest is links, and llkfuzz's compiler lies where they look for SFPI. The
 * strings go to the caller's arena, and the caller removes the folder. */
#ifndef LLKFUZZ_HARNESS_SUITE_STAGE_H
#define LLKFUZZ_HARNESS_SUITE_STAGE_H

#include "base/memory.h"
#include "harness/tree/tree.h"

struct stage {
    const char *folder; /* NULL until it has been made */
    const char *root;   /* in it: what stands for the tree's */
    const char *tests;  /* the suite's folder, from either root */
};

bool stage_make(struct stage *stage, const struct tree *tree, struct arena *arena, struct error *error);

#endif
