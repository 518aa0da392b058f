/* coverage.h: which lines of the tree's sources have run, over any number of images. A line counts only if some image
 * has code for it, so a template that nothing instantiates is absent, not missed. `struct coverage c = {0}` is empty.
 */
#ifndef LLKFUZZ_HARNESS_DEBUG_COVERAGE_H
#define LLKFUZZ_HARNESS_DEBUG_COVERAGE_H

#include "base/memory.h"
#include "base/text.h"
#include "harness/debug/binary.h"

struct coverage {
    struct coverage_file {
        char *key;
        uint8_t *value; /* for each line: 0 for no code, 1 if missed, 2 if run */
    } * files;
};

void coverage_add(struct coverage *coverage, struct binary *binary, bool (*executed)(void *context, uint32_t pc),
                  void *context);
/* As an lcov trace file, with paths under `tree_root`. Counts are 0 or 1. */
void coverage_format(const struct coverage *coverage, const char *tree_root, struct text *text);
void coverage_free(struct coverage *coverage);

#endif
