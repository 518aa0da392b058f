/* dump.h: triage dumps of the asserts that one configuration fires. Variables need an image of their own, which takes a
 * second or so to build, so dumps are made only for what a person is about to read. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_DUMP_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_DUMP_H

#include "harness/ops/chip_context.h"

/* Adds a dump for each of `threads` that stops at an assert or is refused by a static_assert. */
bool dump_asserts(const struct session *session, const struct chip_context *chip_context, const struct op *op,
                  const struct config *config, enum assert_mode mode, unsigned threads, struct text *text,
                  struct error *error);

/* Gives dumps, as evidence, to the first few findings about an assert that fired: the new ones, or the only one. */
bool dump_findings(struct session *session, const struct chip_context chip_contexts[CHIP_COUNT], enum assert_mode mode,
                   struct error *error);

#endif
