/* coverage.h: which source lines have run, over any number of images. A line counts only if some image has code for it,
 * so a template that nothing instantiates is absent, not missed. A coverage may be shared between host threads. */
#ifndef LLKFUZZ_HARNESS_DEBUG_COVERAGE_H
#define LLKFUZZ_HARNESS_DEBUG_COVERAGE_H

#include "base/memory.h"
#include "base/text.h"
#include "harness/debug/binary.h"

/* What is known of a line, as a set. */
enum {
    LINE_HAS_CODE = 1,
    LINE_RAN_WITH_ASSERTS = 2,
    LINE_RAN_IN_SEQUENCE = 4, /* with asserts off, under the checks for hazards and leaked state */
    LINE_RAN_WITH_VALUES = 8, /* with asserts off, and what came out was judged */
    LINE_RAN_UNJUDGED = 16,   /* with asserts off, for a result that has no reference */
    LINE_RAN = LINE_RAN_WITH_ASSERTS | LINE_RAN_IN_SEQUENCE | LINE_RAN_WITH_VALUES | LINE_RAN_UNJUDGED,
};

struct coverage;

struct coverage *coverage_new(void);
void coverage_free(struct coverage *coverage);

/* `how` is for the lines that have run: some of LINE_RAN. Does nothing to a NULL coverage. */
void coverage_add(struct coverage *coverage, struct binary *binary, bool (*executed)(void *context, uint32_t pc),
                  void *context, unsigned how);

/* The union over these lines. Files are named as in a place. */
unsigned coverage_of(struct coverage *coverage, const char *file, unsigned first_line, unsigned last_line);
/* The last that has code, or 0. */
unsigned coverage_last_line(struct coverage *coverage, const char *file);
/* The files that have code; NULL past the last. */
const char *coverage_file_at(const struct coverage *coverage, size_t index);
/* The library's files as an lcov trace file, with paths under `tree_root`. Counts are 0 or 1. */
void coverage_format(const struct coverage *coverage, const char *tree_root, struct text *text);

#endif
