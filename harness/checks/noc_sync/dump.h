/* dump.h: the triage dump of a program's core that has stopped at an assert. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_DUMP_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_DUMP_H

#include "harness/explore/describe.h"

/* Builds the core's kernel again with full debug information, which changes none of its code. If that fails, the dump
 * has only the stack. It lies in the describer's arena. */
const char *noc_dump(const struct describer *describer, struct builder *builder, uint32_t core);

#endif
