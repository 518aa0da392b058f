/* line_diff.h: the lines in which two versions of a C++ file differ, apart from comments and the width of white space.
 */
#ifndef LLKFUZZ_HARNESS_SOURCE_LINE_DIFF_H
#define LLKFUZZ_HARNESS_SOURCE_LINE_DIFF_H

#include "harness/source/source.h"

struct edited_line {
    const char *at;    /* in the new version's `code`: the line's first word or sign */
    bool is_deletion;  /* the line is as it was, and others that stood before it have gone */
    bool only_asserts; /* a build without asserts sees no change here */
};

/* An stb_ds array, in order. */
struct edited_line *line_diff(const struct source *before, const struct source *after);

#endif
