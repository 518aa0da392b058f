/* sequence_case.h: a sequence in an LLK case file. Beside its axes, an entry may say how it `follows` the one before,
 * and that it has no `uninit`. */
#ifndef LLKFUZZ_GENERATORS_SEQUENCE_CASE_H
#define LLKFUZZ_GENERATORS_SEQUENCE_CASE_H

#include "generators/sequence.h"

/* Sets the step's boundary and whether it skips its uninit. With no `follows`, the boundary is BOUNDARY_COUNT. */
bool sequence_case_read_boundary(const struct node *entry, struct op_step *step, struct error *error);
/* A whole case file, with each line of `comment` at its head. */
void sequence_case_format(const struct sequence *sequence, const char *comment, struct text *text);
/* "tilize, then datacopy in a new kernel". */
void sequence_describe(const struct sequence *sequence, struct text *text);

#endif
