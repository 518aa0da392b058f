/* marked_line.h: finds a statement of a test's kernel by the comment after it, so that tests hold no line numbers. */
#ifndef LLKFUZZ_TESTS_SUPPORT_MARKED_LINE_H
#define LLKFUZZ_TESTS_SUPPORT_MARKED_LINE_H

/* The line of a file of the checkout's that ends in `// mark`. The test fails if there is none. */
int marked_line(const char *file, const char *mark);

#endif
